/** Who is in a room, with what its owner can do about each of them. The server judges every request. */

import type { Seat } from "games-sim";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { href, redirect } from "../../lib/router";
import { t as shell } from "../../shell/texts";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Person, Request } from "./generated";
import type { RemoteRoom } from "./RemoteRoom";
import { rooms } from "./stored";
import { t } from "./texts";

function Confirm(props: { title: string; note: string; onYes: () => void; onClose: () => void }): VNode {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.note}</p>
      <div class="buttons" onClick={props.onClose}>
        <Button>{shell("cancel")}</Button>
        <Button kind="danger" onClick={props.onYes}>
          {props.title}
        </Button>
      </div>
    </Dialog>
  );
}

function Row(props: { avatar: VNode; name: string; note?: string; children?: ComponentChildren }): VNode {
  return (
    <li>
      {props.avatar}
      <span class="who">
        <bdi class="ellipsis">{props.name}</bdi>
        <span class="note">{props.note}</span>
      </span>
      {props.children}
    </li>
  );
}

function PersonRow({ room, person }: { room: RemoteRoom; person: Person }): VNode {
  const [isRemoving, setRemoving] = useState(false);
  const [state, me] = [room.state.value!, room.me.value];
  const { id, name, seat, presence, owner } = person;
  const [isMine, isGone] = [id === me?.id, presence === "gone"];
  // The people are listed in the order in which they become owners.
  const myPlace = state.people.findIndex((other) => other.id === me?.id);
  const isPlayer = seat !== null && state.type === "scene";
  const canRemove =
    me?.owner &&
    myPlace < state.people.indexOf(person) &&
    (!isPlayer || (myPlace === 0 && (isGone || state.awaited.type === "over")));

  const offers: [string, Request][] = [];
  if (me?.owner && seat !== null && state.type === "scene") {
    const isAwaited = state.between ? !person.ready && !isGone : !state.seats[seat - 1]?.bot;
    if (!isMine && isAwaited && (isGone || presence === "idle"))
      offers.push([t("cover"), { type: "replace", seat }]);
  }
  for (const other of me?.owner && seat !== null && isGone ? state.people : []) {
    if (other.waits && other.next_seat !== seat)
      offers.push([t("handTo", { name: other.name }), { type: "replace", seat: seat!, person: other.id }]);
  }

  const said = room.said.value.filter(({ person }) => person === id).pop();
  const marks = [
    isMine && t("you"),
    owner && !isGone && t("owner"),
    presence !== "here" && t(presence === "idle" ? "idle" : "away"),
    person.next_seat && t("nextSeat", { seat: person.next_seat }),
    said && t(said.phrase),
  ];
  return (
    <Row
      avatar={<Avatar role="person" seat={seat ?? id} />}
      name={name}
      note={marks.filter(Boolean).join(" · ")}
    >
      {canRemove && (
        <IconButton icon="close" label={t("remove", { name })} onClick={() => setRemoving(true)} />
      )}
      {offers.length > 0 && (
        <div class="buttons">
          {offers.map(([label, request]) => (
            <Button key={JSON.stringify(request)} onClick={() => room.request(request)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {isRemoving && (
        <Confirm
          title={t("remove", { name })}
          note={t("removeNote")}
          onYes={() => room.request({ type: "remove", person: id })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Row>
  );
}

function SeatRow({ room, seat }: { room: RemoteRoom; seat: Seat }): VNode {
  const state = room.state.value!;
  const person = state.people.find((person) => person.seat === seat);
  if (person) return <PersonRow key={person.id} room={room} person={person} />;

  const canArrange = state.type === "lobby" && room.me.value?.owner;
  const setBot = (on: boolean): boolean => room.request({ type: "bot", seat, on });
  return state.type === "scene" || state.bots.includes(seat) ? (
    <Row avatar={<Avatar role="bot" seat={seat} />} name={t("bot")}>
      {canArrange && <IconButton icon="close" label={t("removeBot")} onClick={() => setBot(false)} />}
    </Row>
  ) : (
    <Row avatar={<span class="vacant" />} name={t("emptySeat")}>
      {canArrange && <Button onClick={() => setBot(true)}>{t("seatBot")}</Button>}
    </Row>
  );
}

export function People({ room }: { room: RemoteRoom }): VNode {
  const state = room.state.value!;
  const players = state.type === "lobby" ? state.players : state.seats.length;
  const spectators = state.people.filter(({ seat }) => seat === null);
  return (
    <>
      <ul class="people" aria-label={t("seats")}>
        {Array.from({ length: players }, (_, index) => (
          <SeatRow key={index} room={room} seat={index + 1} />
        ))}
      </ul>
      {spectators.length > 0 && (
        <>
          <h3 class="note">{t("spectators")}</h3>
          <ul class="people" aria-label={t("spectators")}>
            {spectators.map((person) => (
              <PersonRow key={person.id} room={room} person={person} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function LeaveButton({ room }: { room: RemoteRoom }): VNode {
  const [isAsking, setAsking] = useState(false);

  function leave(): void {
    if (!room.request({ type: "leave" })) return;
    rooms.remove(room.code);
    redirect(href());
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>{t("leave")}</Button>
      {isAsking && (
        <Confirm title={t("leave")} note={t("leaveNote")} onYes={leave} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
