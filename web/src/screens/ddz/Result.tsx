import type { ddz, Seat } from "games-sim";
import type { VNode } from "preact";

import { signed } from "../../lib/i18n";
import { t } from "./texts";

interface Props {
  result: Extract<ddz.Remark, { type: "result" }>;
  seat: Seat;
}

/** Who won, the person's points, and what made the stake. */
export function Result({ result, seat }: Props): VNode {
  const won = result.winners.includes(seat);
  const counts = {
    baseBid: result.bid,
    robs: result.robs,
    doubles: result.doubled.length,
    bombs: result.bombs,
  };
  const reasons = [
    t(result.landlord_won ? "landlordWon" : "peasantsWon"),
    ...Object.entries(counts).flatMap(([key, count]) =>
      count ? t(key as keyof typeof counts, { count }) : [],
    ),
    ...(result.spring ? [t(result.landlord_won ? "spring" : "antiSpring")] : []),
  ];
  return (
    <div class="result" data-won={won || undefined}>
      <h2>
        {t(won ? "won" : "lost")} <b>{signed(result.scores[seat - 1] ?? 0)}</b>
      </h2>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </div>
  );
}
