import { Component, type ComponentType, type VNode } from "preact";

import { language } from "./i18n";

/** Draws again only when the props, which must be plain data, or the language have changed. */
export function memo<Props>(draw: (props: Props) => VNode): ComponentType<Props> {
  const keyOf = (props: Props): string => language + JSON.stringify(props);
  return class extends Component<Props> {
    #drawn = "";

    override shouldComponentUpdate(props: Props): boolean {
      return keyOf(props) !== this.#drawn;
    }

    override render(): VNode {
      this.#drawn = keyOf(this.props);
      return draw(this.props);
    }
  };
}
