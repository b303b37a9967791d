import type { ComponentType } from "preact";

/** What a folder of `screens` exports from its `screen.tsx`. The folder's name is its address. */
export interface Screen {
  /** `args` are the parts of the address after that name. */
  View: ComponentType<{ args: string[] }>;
  /** Its entry on the home page, where entries go by `order`. */
  entry?: { order: number; Tile: ComponentType };
}

const found = import.meta.glob<Screen>("../screens/*/screen.tsx", { eager: true, import: "screen" });

export function screenNamed(name: string): Screen | undefined {
  return found[`../screens/${name}/screen.tsx`];
}

export function entries(): NonNullable<Screen["entry"]>[] {
  return Object.values(found)
    .flatMap((screen) => screen.entry ?? [])
    .sort((a, b) => a.order - b.order);
}
