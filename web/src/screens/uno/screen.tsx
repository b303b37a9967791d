/** `#/uno` sets up a table of UNO, and `#/uno/ID` is that table. */

import { UnoCard } from "../../cards/UnoCard";
import type { Screen } from "../../shell/screens";
import { PlayButtons } from "../../table/TableList";
import { t as table } from "../../table/texts";
import { Tile } from "../../ui/Tile";
import { Setup } from "./Setup";
import { Table } from "./Table";
import { t } from "./texts";

export const screen: Screen = {
  View: ({ args: [id] }) => (id ? <Table id={id} /> : <Setup />),
  entry: {
    order: 2,
    Tile: () => (
      <Tile
        title={table("uno")}
        blurb={t("blurb")}
        tone="indigo"
        art={["Y7", "GR", "R+"].map((card) => (
          <UnoCard key={card} card={card} />
        ))}
      >
        <PlayButtons game="uno" />
      </Tile>
    ),
  },
};
