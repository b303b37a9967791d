import type { VNode } from "preact";

/** Strokes in a box of 20 by 30, so that cards look the same whatever fonts a device has. */
const STROKES: Record<string, string> = {
  0: "M1 9a9 9 0 0 1 18 0v12a9 9 0 0 1-18 0z",
  1: "M4 6l8-6v30",
  2: "M2 7.500a8 7.500 0 0 1 16 0C18 15 2 21 2 30h17",
  3: "M3 0h15L9 12c6-.5 10 3 10 8.500S15 30 10 30c-4 0-7-2-8.500-5",
  4: "M15 30V0L1 21h19",
  5: "M17 0H4L2.500 14C5 12 7 11 10 11c5.500 0 9 4 9 9.500S15 30 10 30c-4 0-7-2-8.500-5",
  6: "M15 0C7 2 1.500 10 1.500 21a8.750 9 0 0 0 17.500 0 8.750 9 0 0 0-17.500 0",
  7: "M1 0h18C12 9 8 19 7 30",
  8: "M10 13.500a7.500 6.750 0 0 1 0-13.500 7.500 6.750 0 0 1 0 13.500 9 8.250 0 0 0 0 16.500 9 8.250 0 0 0 0-16.500",
  9: "M5 30c8-2 13.500-10 13.500-21A8.750 9 0 0 0 1 9a8.750 9 0 0 0 17.500 0",
  T: "M-1 0v30M7.500 7a7 7 0 0 1 14 0v16a7 7 0 0 1-14 0z",
  J: "M9 0h8v22a7.500 8 0 0 1-15 0",
  Q: "M1 9a9 9 0 0 1 18 0v12a9 9 0 0 1-18 0zM11 22l9 10",
  K: "M2 0v30M18 0L2 18M8 12l11 18",
  A: "M0 30L10 0l10 30M3.500 21h13",
  "+": "M3 15h14M10 8v14",
  skip: "M-3 15a13 13 0 0 0 26 0 13 13 0 0 0-26 0M1 24L19 6",
  reverse: "M-2 7h24l-6-6M22 23H-2l6 6M-2 7v6M22 23v-6",
};

/** Where a drawing's centre goes, and how much it is enlarged. */
export interface Place {
  x: number;
  y: number;
  scale: number;
}

export function Glyph({ name, x, y, scale }: Place & { name: string }): VNode {
  return (
    <path
      class="glyph"
      d={STROKES[name]}
      transform={`translate(${x} ${y}) scale(${scale}) translate(-10 -15)`}
    />
  );
}

/** Outlines in a box of 20 by 20 about the origin: the four suits, and the signs of UNO's colours. */
const SHAPES = {
  s: "M0-10C3-6 9-2.500 9 2.200a4.400 4.400 0 0 1-8 2.400C1.200 7 2 8.800 3.500 10h-7C-2 8.800-1.200 7-1 4.600a4.400 4.400 0 0 1-8-2.400C-9-2.500-3-6 0-10z",
  h: "M0 9.500C-4 4.500-9.500 1-9.500-4A5 5 0 0 1 0-5.800 5 5 0 0 1 9.500-4C9.500 1 4 4.500 0 9.500z",
  c: "M1 4.200C1.200 7 2 8.800 3.500 10h-7C-2 8.800-1.200 7-1 4.200a4.500 4.500 0 1 1-2.300-6.400 4.600 4.600 0 1 1 6.600 0A4.500 4.500 0 1 1 1 4.200z",
  d: "M0-10Q3.500-4.500 8.200 0 3.500 4.500 0 10-3.500 4.500-8.200 0-3.500-4.500 0-10z",
  R: "M0-9.500L10 8.500h-20z",
  Y: "M0-10l3 6.500 7 .9-5.100 4.900L6.200 9.300 0 5.900l-6.200 3.400 1.300-7L-10-2.600l7-.9z",
  G: "M-8-8H8V8H-8z",
  B: "M-9 0A9 9 0 0 0 9 0 9 9 0 0 0-9 0z",
};

export function Shape({
  name,
  x,
  y,
  scale,
  fill = "currentColor",
}: Place & { name: keyof typeof SHAPES; fill?: string }): VNode {
  return <path d={SHAPES[name]} fill={fill} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
