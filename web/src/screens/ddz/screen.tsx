/** `#/ddz` sets up a table of Dou Dizhu, and `#/ddz/ID` is that table. */

import { PlayingCard } from "../../cards/PlayingCard";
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
    order: 1,
    Tile: () => (
      <Tile
        title={table("ddz")}
        blurb={t("blurb")}
        tone="jade"
        art={["Ah", "2s", "Rh"].map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      >
        <PlayButtons game="ddz" />
      </Tile>
    ),
  },
};
