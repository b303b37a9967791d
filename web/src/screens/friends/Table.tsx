/** The same two tables as against bots, with what a room of friends adds to them. */

import type { ddz, uno } from "games-sim";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { failure, type Result } from "../../lib/result";
import { href } from "../../lib/router";
import type { Connection } from "../../table/connection";
import { t as table } from "../../table/texts";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Share } from "../../ui/Share";
import { DdzTable } from "../ddz/Table";
import { t as review } from "../review/texts";
import { UnoTable } from "../uno/Table";
import { record } from "./api";
import { CarryButton } from "./Carry";
import type { Phrase } from "./generated";
import { Link } from "./Link";
import { LeaveButton, People } from "./People";
import type { RemoteRoom } from "./RemoteRoom";
import { t } from "./texts";
import { rulesLine } from "./words";

/** It is a record so that the type checker misses none of the server's. */
const PHRASES = Object.keys({
  hello: 0,
  hurry: 0,
  wait: 0,
  "well-played": 0,
  sorry: 0,
  thanks: 0,
  "one-more": 0,
  bye: 0,
  laugh: 0,
  cry: 0,
  wow: 0,
  clap: 0,
} satisfies Record<Phrase, 0>) as Phrase[];

export function Table({ room }: { room: RemoteRoom }): VNode {
  const [sheet, setSheet] = useState<"say" | "people">();
  const [{ game, deal, seat, seats, people }, me] = [room.scene.value, room.me.value];
  const close = (): void => setSheet(undefined);
  const reviewOf = (deal: number): string => href("friends", room.code, "review", String(deal));
  const lastPlayed = room.lastPlayed.value;

  async function saved(): Promise<Result<string>> {
    const { value } = await record(room.code, deal);
    return value ? { value: JSON.stringify(value) } : failure("engineMissing");
  }

  // With a clock the table moves on by itself, and a spectator's button is there anyway.
  const isHeldUp =
    me?.owner &&
    !room.joined.value!.settings.clock &&
    people.some(
      (other) =>
        other !== me && other.seat && !seats[other.seat - 1]?.bot && /idle|gone/.test(other.presence),
    );
  const added = {
    tools:
      seat === null || isHeldUp ? (
        <IconButton
          icon={isHeldUp ? "warning" : "people"}
          label={t(isHeldUp ? "stuck" : "people")}
          onClick={() => setSheet("people")}
        />
      ) : (
        <IconButton icon="speech" label={t("say")} onClick={() => setSheet("say")} />
      ),
    menu: (
      <div class="buttons">
        <Button icon="people" onClick={() => setSheet("people")}>
          {t("people")}
        </Button>
        {game === "ddz" && lastPlayed && <Button href={reviewOf(lastPlayed)}>{t("reviewLast")}</Button>}
        <CarryButton room={room} />
        <LeaveButton room={room} />
      </div>
    ),
    afterDeal: (
      <>
        {game === "ddz" && <Button href={reviewOf(deal)}>{review("title")}</Button>}
        <Share note={table("shareNote")} screen="open" text={saved} />
      </>
    ),
  };

  return (
    <>
      {game === "ddz" ? (
        <DdzTable key={seat} connection={room as Connection<ddz.Scene>} {...added} />
      ) : (
        <UnoTable key={seat} connection={room as Connection<uno.Scene>} {...added} />
      )}
      {seat === null && <p class="notice watching">{t(me?.next_seat ? "seatedSoon" : "watching")}</p>}
      {sheet === "say" && (
        <Dialog title={t("say")} onClose={close}>
          <div class="phrases" onClick={close}>
            {PHRASES.map((phrase) => (
              <Button key={phrase} onClick={() => room.request({ type: "say", phrase })}>
                {t(phrase)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {sheet === "people" && (
        <Dialog title={t("people")} onClose={close}>
          <p class="note">{rulesLine(room.joined.value!.settings)}</p>
          <People room={room} />
          <Link route={href("friends", room.code)} note={t("inviteNote")} />
        </Dialog>
      )}
    </>
  );
}
