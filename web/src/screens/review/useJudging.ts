import type { ddz } from "games-sim";
import { useEffect, useState } from "preact/hooks";

import { thinker } from "../../lib/engine";
import { readFile, writeFile } from "../../lib/files";
import { fingerprint } from "../../lib/fingerprint";
import { report } from "../../shell/Unavailable";
import type * as Calls from "./calls";

/** Every move is judged roughly, and then again with the engine's usual effort. */
const EFFORTS = [24, undefined];

/** That of a kept review. One of any other format is simply worked out again. */
const FORMAT = 1;

interface Work {
  /** By the move's number. */
  judged: Record<number, ddz.ReviewedMove>;
  /** How many judgements have been made, at either effort. */
  done: number;
}

export interface Judging extends Pick<Work, "judged"> {
  /** How much of the work is done, from 0 to 1. */
  progress: number;
  isRough: boolean;
  isStopped: boolean;
  setStopped: (isStopped: boolean) => void;
}

const keyOf = (saved: string): string => `review.${fingerprint(saved)}`;

async function readWork(saved: string): Promise<Work> {
  const stored = await readFile(keyOf(saved));
  const work = (await new Response(stored).json().catch(() => null)) as (Work & { format: number }) | null;
  return work?.format === FORMAT && work.judged && work.done >= 0 ? work : { judged: {}, done: 0 };
}

/** Judges a game's moves one at a time, so that it can stop between any two. What it finds is kept. */
export function useJudging(saved: string, moves: number): Judging {
  const [work, setWork] = useState<Work>();
  const [isStopped, setStopped] = useState(false);
  const total = moves * EFFORTS.length;

  useEffect(() => void readWork(saved).then(setWork), [saved]);

  useEffect(() => {
    if (!work || isStopped || work.done >= total) return;
    let isWanted = true;
    const [number, effort] = [(work.done % moves) + 1, EFFORTS[Math.floor(work.done / moves)]];
    const judge = async (): Promise<void> => {
      const { value, fault } = await thinker.calls<typeof Calls>("review").judge(saved, number, effort);
      if (!isWanted) return;
      // The engine has no advice for some positions, such as those with more than a deck.
      if (fault && fault.type !== "invalid") {
        report(fault);
        return setStopped(true);
      }
      const next = { judged: { ...work.judged, ...(value && { [number]: value }) }, done: work.done + 1 };
      await writeFile(keyOf(saved), new Blob([JSON.stringify({ ...next, format: FORMAT })]));
      setWork(next);
    };
    void judge();
    return () => void (isWanted = false);
  }, [saved, moves, total, work, isStopped]);

  const { judged = {}, done = 0 } = work ?? {};
  return {
    judged,
    progress: total ? Math.min(done / total, 1) : 1,
    isRough: done < moves,
    isStopped,
    setStopped,
  };
}
