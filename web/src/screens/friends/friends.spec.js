import { button, CORNER, expect, held, link, test as staticTest } from "../../../tests/site.js";
import { expectNoLeak, makeRoom, PLAIN_HOST, settled, sitDown, test } from "./testing.js";

const cutOff = (page) => page.locator(".cut-off");
const noClock = (page) => page.getByRole("radio", { name: "No limit" }).check();
const startButton = (page) => page.getByRole("button", { name: /^Start/ });
const idle = (page, stage) => page.locator(`main[data-stage${stage}]:not([data-busy])`);

/** Waits for the scene that follows `before`. */
async function movedOn(person, before) {
  await expect.poll(() => person.scene.revision, { intervals: [10, 30] }).not.toBe(before.revision);
}

async function openMenu(page, item) {
  await button(page, "Menu").tap();
  await button(page, item).tap();
}

/** Makes a move of Dou Dizhu by touch: the highest bid, or the first play that Hint picks. */
async function tapDdzMove({ page, scene }) {
  const { phase, legal } = scene.view;
  if (scene.must_pass) return idle(page, "=forced").locator(".actions button").tap();
  if (phase !== "playing") return idle(page, "=bidding").locator(".actions .primary").last().tap();
  await idle(page, "=playing").waitFor();
  // One peasant never beats anything, which keeps a deal short.
  if (legal.includes("pass") && scene.seat === 3) return button(page, "Pass").tap();
  await button(page, "Hint").tap();
  await page.locator(".actions > :is([data-advised], .primary[aria-disabled=false])").tap();
}

async function playDdz(people, moves = Infinity) {
  for (let made = 0; made < moves && !(await settled(people)).between; made++) {
    const mover = people[people[0].scene.view.to_move - 1];
    const before = mover.scene;
    await tapDdzMove(mover);
    await movedOn(mover, before);
  }
  return settled(people);
}

/** Has the page make its room with `settings` that it does not offer. */
const insteadAskFor = (settings) => (page) =>
  page.route("**/api/rooms", (route) => route.continue({ postData: settings }));

async function seatAll(world, names, options, choose = noClock) {
  const people = [];
  for (const name of names) people.push(await world.person(name, options));
  const room = await makeRoom(people[0], choose);
  for (const guest of people.slice(1)) await sitDown(guest, room);
  return { people, room };
}

test("three people play three deals over plain HTTP, through reloads, dead networks and a killed server", async ({
  world,
}) => {
  test.slow();
  await world.start();
  const { people } = await seatAll(world, ["Ann", "妈妈", "<b>Cy"], { host: PLAIN_HOST });
  const [ann, mum] = people;
  expect(await mum.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(ann.page.getByRole("list", { name: "Seats" })).toContainText("<b>Cy");
  await expect(startButton(mum.page)).toHaveCount(0);
  await startButton(ann.page).tap();
  const mover = () => people[ann.scene.view.to_move - 1];

  await test.step("cards that are picked while waiting stay picked, and a reload keeps the hand", async () => {
    while ((await playDdz(people, 1)).view.phase !== "playing");
    const waiter = people[(mover().scene.seat + 1) % 3];
    await waiter.page.locator(".hand > button").last().tap(CORNER);
    const picked = await held(waiter.page, "[aria-pressed=true]");
    await playDdz(people, 1);
    expect([picked.length, await held(waiter.page, "[aria-pressed=true]")]).toEqual([1, picked]);
    const hand = await held(waiter.page);
    await waiter.page.reload();
    await expect.poll(() => held(waiter.page)).toEqual(hand);
  });

  await test.step("a move into a dead network shows at once, and is made once when the network is back", async () => {
    const [person, before] = [mover(), mover().scene];
    person.network.goDown();
    await tapDdzMove(person);
    await expect(person.page.locator("main[data-busy]")).toHaveAttribute("data-stage", "waiting");
    await cutOff(person.page).waitFor();
    person.network.comeUp();
    await movedOn(person, before);
    await expect(cutOff(person.page)).toHaveCount(0);
    expect(person.scene.told).toBe(before.told + 1);
  });

  await test.step("the server is killed in mid-move", async () => {
    await settled(people);
    const [person, before] = [mover(), mover().scene];
    await tapDdzMove(person);
    await world.kill();
    for (const { page } of people) await cutOff(page).waitFor();
    await world.restart();
    for (const { page } of people) await expect(cutOff(page)).toHaveCount(0);
    await movedOn(person, before);
    expect((await settled(people)).told).toBe(before.told + 1);
  });

  const first = await playDdz(people);
  expect(first.scores.some((score) => score > 0)).toBe(true);
  await button(ann.page, "Next deal").tap();
  await expect(mum.page.locator(".presence.ready")).toHaveCount(1);
  for (const { page } of people.slice(1)) await button(page, "Next deal").tap();
  await movedOn(ann, first);

  await test.step("two more deals, with a bot playing for whoever asks", async () => {
    await playDdz(people, 6);
    for (const { page } of people) await openMenu(page, "Let a bot play for me");
    await expect.poll(() => ann.scene.between).toBe(true);
    const second = await settled(people);
    await expect(ann.page.locator(".presence.handedOver")).toHaveCount(3);
    for (const { page } of people) await button(page, "Next deal").tap();
    await expect.poll(() => ann.scene.between && ann.scene.deal > second.deal).toBe(true);
  });
  expect(expectNoLeak(people, (hand) => hand.length > 9)).toBeGreaterThan(20);
});

test("four people race to call, catch and jump in a match of UNO, behind nginx under a sub-path", async ({
  world,
}) => {
  test.slow();
  await world.start();
  await world.addNginx();
  // Small hands bring calls and catches sooner than the page's own rooms would.
  const options = { players: 4, hand_size: 4, target: 1000, house: ["call-uno", "jump-in", "no-bluffing"] };
  const choose = insteadAskFor({ game: "uno", options, clock: 0, pace: 0 });
  const { people } = await seatAll(world, ["Ann", "Bo", "Cy", "Di"], {}, choose);
  const [ann] = people;
  await startButton(ann.page).tap();

  const REFLEXES = ["uno", "catch", "jump-in"];
  const made = (kind) =>
    new Set(
      ann.heard.flatMap(({ remarks = [] }) =>
        remarks.filter(({ type }) => type === kind).map(({ at }) => at),
      ),
    ).size;
  const lost = () => people.flatMap(({ heard }) => heard.filter(({ type }) => type === "refused")).length;
  const answered = () => REFLEXES.reduce((sum, kind) => sum + made(kind), lost());
  const reflexButton = ({ page }, { type }) =>
    type === "call"
      ? page.locator("button.call")
      : page.getByRole("button", { name: type === "jump" ? "Jump in" : /^Catch/ });

  /** Everyone presses what they have before any of it reaches the server. */
  async function race(racers) {
    const answers = answered() + racers.length;
    for (const [person] of racers) person.network.hold();
    for (const [person, reflex] of racers) await reflexButton(person, reflex).first().tap();
    for (const [person] of racers) person.network.release();
    await expect.poll(answered).toBeGreaterThanOrEqual(answers);
  }

  async function takeTurn({ page, scene: { view } }) {
    await idle(
      page,
      `=${view.legal.length === 1 && view.legal[0] === "pass" ? "forced" : view.phase}`,
    ).waitFor();
    const card = view.hand.find((card) => view.legal.includes(card));
    if (view.drawn) await page.locator(".actions .primary").first().tap();
    else if (card) await page.locator(`.hand > [data-card="${card}"][data-playable]`).first().tap(CORNER);
    if (view.phase === "color" || card?.startsWith("W")) await page.locator(".actions .color").first().tap();
    else if (!card) await page.locator(".actions > button", { hasText: /^(Draw|Pass)/ }).tap();
  }

  let races = 0;
  const isEnough = () => REFLEXES.every(made) && lost() && ann.scene.game_number > 1 && !ann.scene.between;
  for (let step = 0; step < 9 || !isEnough();) {
    const scene = await settled(people);
    if (scene.between) {
      for (const { page } of people) await page.locator(".standings .actions .primary").tap();
      await expect.poll(() => people.some(({ scene }) => scene.between)).toBe(false);
      continue;
    }
    const mover = people[scene.view.to_move - 1];
    const racers = people.flatMap((person) => {
      const isUrgent = ({ type }) => type !== "call" || person.scene.view.hand.length === 1;
      const reflex = person.scene.reflexes.find(isUrgent);
      return reflex ? [[person, reflex]] : [];
    });
    if (racers.length) {
      // The caller and the catchers take turns at being first.
      const callerFirst = (racer) => (racer[1].type === "call" ? -1 : 1) * (races % 2 ? -1 : 1);
      racers.sort((a, b) => callerFirst(a) - callerFirst(b));
      if (racers.length > 1) races++;
      await race(racers);
      for (const [{ page }] of racers) await expect(page.locator("main[data-busy]")).toHaveCount(0);
      continue;
    }
    const before = mover.scene;
    if (++step === 4) mover.network.goDown();
    await takeTurn(mover);
    if (step === 4) await cutOff(mover.page).waitFor();
    mover.network.comeUp();
    if (step === 6) await world.restart();
    await movedOn(mover, before);
    if (step === 8) await mover.page.reload();
    for (const { page } of people) await expect(page.locator(".table:not(:has(.cut-off))")).toBeVisible();
  }
  expect(expectNoLeak(people, (hand) => hand.length > 3)).toBeGreaterThan(20);
});

test("a guest is seated and plays with under 250 kB and no engine, which only a review fetches", async ({
  world,
}) => {
  await world.start();
  const [ann, guest] = [await world.person("Ann"), await world.person("Guest", { host: PLAIN_HOST })];
  const fetched = [];
  guest.page.context().on("request", (request) => fetched.push(request.url()));
  await sitDown(guest, await makeRoom(ann, noClock));
  await startButton(ann.page).tap();
  await expect.poll(() => held(guest.page)).toHaveLength(17);
  console.log(`A guest has fetched ${guest.network.received} bytes.`);
  expect(guest.network.received).toBeLessThan(250_000);

  for (const { page } of [ann, guest]) await openMenu(page, "Let a bot play for me");
  await expect.poll(() => guest.scene.between).toBe(true);
  expect([guest.page.workers(), fetched.filter((url) => /wasm|worker|weights|sw\.js/.test(url))]).toEqual([
    [],
    [],
  ]);

  await button(guest.page, "Play for myself").tap();
  await link(guest.page, "Review").tap();
  await expect(guest.page.locator(".board")).toContainText("Ann");
  await expect(guest.page.getByRole("switch", { name: /Guest/ })).toBeVisible();
  expect(guest.heard.filter(({ type }) => type === "joined")).toHaveLength(1);
  await link(guest.page, "Back to the table").tap();
  await button(guest.page, "Next deal").waitFor();
});

test("an owner arranges the lobby, people talk, and a seat is listed at home and carried to another device", async ({
  world,
}) => {
  await world.start();
  const { people, room } = await seatAll(world, ["Ann", "Bo"], {}, async (page) => {
    await noClock(page);
    await page.getByRole("switch", { name: "Card counter" }).uncheck();
    await page.getByRole("switch", { name: "Bot's advice" }).check();
  });
  const [ann, bo] = people;
  await button(ann.page, "Remove Bo").tap();
  await ann.page.getByRole("dialog").getByRole("button", { name: "Remove Bo" }).tap();
  await expect(bo.page.getByRole("alert")).toHaveText("You are no longer in this room.");
  await button(bo.page, "Enter again").tap();
  await button(bo.page, "Sit down").tap();
  await ann.page.getByText("Bo", { exact: true }).waitFor();
  await button(ann.page, "Seat a bot").tap();
  await button(ann.page, "Start").tap();

  await button(ann.page, "Hint").tap();
  await expect(ann.page.locator(".hint-line")).toBeVisible();
  await expect(ann.page.locator(".counter")).toHaveCount(0);
  await button(bo.page, "Say something").tap();
  await button(bo.page, "Your move!").tap();
  await expect(ann.page.locator(".phrase")).toHaveText("Your move!");

  const hand = await held(bo.page);
  await openMenu(bo.page, "Move to another device");
  const carried = `./${new URL(await bo.page.getByLabel("Link", { exact: true }).inputValue()).hash}`;
  const laptop = await world.person("Bo");
  await laptop.page.goto(carried);
  await expect.poll(() => held(laptop.page)).toEqual(hand);
  expect(`./${new URL(laptop.page.url()).hash}`).toBe(room);

  const own = await held(ann.page);
  await ann.page.goto(carried);
  await button(ann.page, "Keep my seat").tap();
  await expect.poll(() => held(ann.page)).toEqual(own);

  await laptop.page.goto("./#/");
  await laptop.page
    .getByRole("region", { name: "Your rooms" })
    .getByRole("link", { name: /Ann · Bo/ })
    .tap();
  await expect.poll(() => held(laptop.page)).toEqual(hand);
  await laptop.page.goto("./#/friends/nowhere");
  await expect(laptop.page.getByRole("alert")).toContainText("There is no such room");
});

test("a move that comes too late says why, and a lost seat is handed to its person's new browser", async ({
  world,
}) => {
  await world.start("--patience", "4");
  const settings = { game: "ddz", options: { auction: "rob" }, clock: 600, pace: 0, bot: "heuristic" };
  const { people, room } = await seatAll(world, ["Ann", "Bo"], {}, insteadAskFor(settings));
  const [ann, bo] = people;
  await startButton(ann.page).tap();
  await expect(bo.page.getByRole("timer")).toBeVisible();
  await playDdz(people, 1);

  bo.network.goDown();
  await expect(ann.page.locator(".presence.away")).toBeVisible();
  await cutOff(bo.page).waitFor();
  await idle(bo.page, "=bidding").locator(".actions button").first().tap();
  await openMenu(ann.page, "People");
  await button(ann.page, "Let a bot play").tap();
  await expect.poll(() => ann.scene.view.to_move).not.toBe(2);
  bo.network.comeUp();
  await expect(bo.page.locator("main [role=alert]")).toContainText(/late|moved on/);

  await bo.page.close();
  const again = await world.person("Bo again");
  await sitDown(again, room);
  await expect(again.page.getByText("You are watching")).toBeVisible();
  expect(await held(again.page)).toEqual([]);
  await button(ann.page, "Give the seat to Bo again").tap();
  await expect(ann.page.getByRole("list", { name: "Watching" })).toContainText("Takes seat 2");
  expect(await held(again.page)).toEqual([]);
  await expect(again.page.getByText("You sit down with the next cards")).toBeVisible();
  await button(ann.page.getByRole("dialog", { name: "People" }), "Close").tap();
  await button(ann.page, "Let a bot play for me").tap();
  await button(ann.page, "Next deal").tap();
  await expect.poll(() => again.scene.seat).toBe(2);
});

test("a move that went into a dead connection is not lost without a word", async ({ world }) => {
  await world.start("--patience", "4");
  const settings = { game: "ddz", options: { auction: "rob" }, clock: 600, pace: 0, bot: "heuristic" };
  const { people } = await seatAll(world, ["Ann", "Bo"], {}, insteadAskFor(settings));
  const [ann, bo] = people;
  await startButton(ann.page).tap();
  await playDdz(people, 1);

  const pass = idle(bo.page, "=bidding").locator(".actions button").first();
  await pass.waitFor();
  bo.network.goDown();
  await pass.tap();
  await expect(ann.page.locator(".presence.away")).toBeVisible();
  await openMenu(ann.page, "People");
  await button(ann.page, "Let a bot play").tap();
  await expect.poll(() => ann.scene.view.to_move).not.toBe(2);
  bo.network.comeUp();
  await expect(bo.page.locator(".toast")).toContainText("The connection broke as you moved");
});

staticTest("served as static files, the page says that this needs the server", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /Play with friends/ }).tap();
  await expect(page.getByRole("alert")).toContainText("needs this project's server");
});
