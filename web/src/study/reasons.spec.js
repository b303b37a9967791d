import { expect, test } from "../../tests/site.js";
import { reasonText } from "./reasons.ts";

test("a reason has the same chances as the moves beside it", () => {
  const [played, better] = [
    { move: "3", win: 0.175 },
    { move: "4", win: 0.245 },
  ];
  const percentsOf = (reason) => reasonText({ played, better, reason }, []).match(/\d+%/g);
  expect(percentsOf({ code: "lower-chance", played: 0.17, better: 0.24 })).toEqual(["25%", "18%"]);
  expect(percentsOf({ code: "risky-bomb", win: 0.17 })).toEqual(["18%"]);
  expect(percentsOf({ code: "missed-bomb", win: 0.24 })).toEqual(["25%"]);
});
