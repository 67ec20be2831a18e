// What a host page can ask of a lesson, and what it is told: by the element, and by messages to a frame.
import { readFileSync } from "node:fs";
import { controls, expect, test } from "./fixtures.mjs";

const SCRIPT = '<script src="perceptron-lab.js"></script>';
const SPACE = '<div style="height:3000px"></div>';
const status = (element) => element.evaluate((lab) => lab.getStatus());

test("the element's methods work from the first moment, and its events follow", async ({ page, site }) => {
  await page.goto(site.add(`${SCRIPT}<body>`));
  const seen = await page.evaluate(async () => {
    const [lab, events] = [document.createElement("perceptron-lab"), []];
    for (const name of ["ready", "playchange", "finish"])
      document.addEventListener(name, ({ detail }) => events.push([name, detail]));
    lab.lesson = "gates";
    document.body.append(lab);
    await lab.step();
    const [stepped, state] = [await lab.getStatus(), await lab.getState()];
    await lab.finish();
    const finished = await lab.getStatus();
    await lab.seek(5);
    const sought = await lab.getStatus();
    await lab.setState(state);
    const refusals = await Promise.all(
      [lab.setState("cut"), lab.seek(-1)].map((call) => call.catch(({ message }) => message)),
    );
    const restored = await lab.getStatus();
    await new Promise((resolve) => (lab.addEventListener("playchange", resolve), lab.play()));
    lab.pause();
    await lab.reset();
    return { stepped, finished, sought, restored, refusals, events, reset: await lab.getStatus() };
  });
  expect(seen.stepped).toMatchObject({ lesson: "gates", position: 1, length: 16, isFinished: false });
  expect(seen.finished).toMatchObject({
    position: 16,
    isFinished: true,
    text: expect.stringContaining("4 changes"),
  });
  expect([seen.sought.position, seen.reset.position]).toEqual([5, 0]);
  expect(seen.restored).toEqual(seen.stepped);
  expect(seen.refusals).toEqual([expect.stringContaining("damaged"), expect.stringContaining("position:")]);
  expect(seen.events).toEqual([
    ["ready", { lesson: "gates" }],
    ["finish", null],
    ["playchange", { isPlaying: true }],
    ["playchange", { isPlaying: false }],
  ]);
});

test("ready comes first, and calls that are not awaited keep their order", async ({ page, site }) => {
  await page.goto(site.add(`${SCRIPT}<body>`));
  const seen = await page.evaluate(async () => {
    const [lab, events] = [document.createElement("perceptron-lab"), []];
    for (const name of ["ready", "finish"]) lab.addEventListener(name, () => events.push(name));
    lab.lesson = "digits";
    document.body.append(lab);
    const calls = [lab.seek(4), lab.getStatus(), lab.getState(), lab.step(), lab.getStatus()];
    const [, sought, state, , stepped] = await Promise.all(calls);
    const [, restored] = await Promise.all([lab.setState(state), lab.getStatus()]);
    // A call that is cut short by a move in the page holds up no other.
    void lab.finish();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(lab);
    await lab.getStatus();
    return {
      events: events.slice(0, 2),
      positions: [sought, stepped, restored].map(({ position }) => position),
    };
  });
  expect(seen.events).toEqual(["ready", "finish"]);
  expect([seen.positions[0], seen.positions[1] > 4, seen.positions[2]]).toEqual([4, true, 4]);
});

test("CSS properties reach the controls and the pictures", async ({ page, site }) => {
  await page.goto(
    site.add(
      `${SCRIPT}<perceptron-lab lesson="gates" style="--lab-card:#fffee0;--lab-no:#00ff00"></perceptron-lab>`,
    ),
  );
  await expect(page.locator(".transport")).toHaveCSS("background-color", "rgb(255, 254, 224)");
  const hasGreen = (canvas) =>
    new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    ).includes(0xff00ff00);
  await expect.poll(() => page.locator("[data-panel=line] canvas").first().evaluate(hasGreen)).toBe(true);
});

test("autoplay waits to be seen, rests off screen, and respects a pause", async ({ page, site }) => {
  await page.goto(
    site.add(`${SCRIPT}${SPACE}<perceptron-lab lesson="playground" autoplay></perceptron-lab>`),
  );
  const element = page.locator("perceptron-lab");
  const expectPlaying = (is) => expect.poll(async () => (await status(element)).isPlaying).toBe(is);
  const leave = () => page.evaluate(() => scrollTo(0, 0));
  expect(await status(element)).toMatchObject({ position: 0, isPlaying: false });
  for (let visit = 0; visit < 2; visit++) {
    await element.scrollIntoViewIfNeeded();
    await expectPlaying(true);
    await leave();
    await expectPlaying(false);
  }
  await element.evaluate((lab) => lab.pause());
  await element.scrollIntoViewIfNeeded();
  await controls(page).button("Play").hover();
  await expectPlaying(false);
});

test("autoplay yields to reduced motion", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.add(`${SCRIPT}<perceptron-lab lesson="playground" autoplay></perceptron-lab>`));
  await controls(page).button("Play").hover();
  expect(await status(page.locator("perceptron-lab"))).toMatchObject({ position: 0, isPlaying: false });
});

test.describe("a frame on another origin", () => {
  async function framed(page, site, lesson) {
    const frame = `<iframe src="${site.url.replace("127.0.0.1", "localhost")}#lesson=${lesson}&embed=1" width="1100" height="300"></iframe>`;
    await page.goto(
      site.add(
        `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${frame}<iframe></iframe>`,
      ),
    );
    const heard = () => page.evaluate(() => globalThis.heard);
    await expect.poll(heard).toContainEqual({ type: "perceptron-lab", event: "ready", detail: { lesson } });
    let calls = 0;
    const call = async (method, value) => {
      const id = ++calls;
      await page.evaluate((message) => frames[0].postMessage(message, "*"), {
        type: "perceptron-lab",
        id,
        method,
        value,
      });
      return (
        await page.waitForFunction((id) => globalThis.heard.find((reply) => reply.id === id), id)
      ).jsonValue();
    };
    return { heard, call, frame: page.frameLocator("iframe >> nth=0") };
  }

  test("obeys its parent, refuses bad messages, and ignores other frames", async ({ page, site }) => {
    const { call, heard } = await framed(page, site, "gates");
    await call("seek", 3);
    const { result: state } = await call("getState");
    await call("finish");
    expect(await heard()).toContainEqual({ type: "perceptron-lab", event: "finish" });
    await call("setState", state);
    for (const [method, value, error] of [
      ["remove", 0, "method:"],
      ["constructor", 0, "method:"],
      ["seek", "4", "position:"],
      ["seek", NaN, "position:"],
      ["setState", {}, "state:"],
      ["setState", "x", "damaged"],
    ])
      expect((await call(method, value)).error).toContain(error);
    await page.evaluate(() =>
      [null, 7, "step", { method: "step" }].forEach((data) => frames[0].postMessage(data, "*")),
    );
    const sibling = page.frames().find((frame) => frame.url() === "about:blank");
    await sibling.evaluate(() =>
      parent.frames[0].postMessage({ type: "perceptron-lab", method: "reset" }, "*"),
    );
    expect((await call("getStatus")).result).toMatchObject({ position: 3 });
  });

  test("answers messages in the order that they were sent", async ({ page, site }) => {
    const { heard } = await framed(page, site, "gates");
    await page.evaluate(() =>
      ["seek", "getStatus"].forEach((method) =>
        frames[0].postMessage({ type: "perceptron-lab", id: method, method, value: 4 }, "*"),
      ),
    );
    await expect
      .poll(async () => (await heard()).filter(({ id }) => id))
      .toMatchObject([{ id: "seek" }, { result: { position: 4 } }]);
  });

  test("reports its height, in Canvas's form too", async ({ page, site }) => {
    const { heard, frame } = await framed(page, site, "gates");
    const last = async () => (await heard()).findLast(({ subject }) => subject === "lti.frameResize")?.height;
    const needed = () => frame.locator("html").evaluate((root) => root.scrollHeight);
    await expect.poll(async () => Math.abs((await last()) - (await needed()))).toBeLessThanOrEqual(1);
    const before = await last();
    await controls(frame).unfold("Conventions and settings");
    await expect.poll(last).toBeGreaterThan(before);
  });

  test("keeps the student's own table from its parent", async ({ page, site }) => {
    const { call, heard, frame } = await framed(page, site, "data");
    const buffer = Buffer.from(`size,secret\n${"1,a\n2,a\n8,b\n9,b\n".repeat(5)}`);
    await frame
      .locator(".source input[type=file]")
      .setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
    await expect(frame.locator(".cards")).toContainText("secret");
    expect(await call("getState")).toMatchObject({ error: expect.stringContaining("own table") });
    expect((await call("getStatus")).result.text).toBe("");
    expect(JSON.stringify(await heard())).not.toMatch(/secret|mine/);
  });
});

test("in a reveal.js deck, a lesson plays on its own slide only, and keeps its keys", async ({
  page,
  site,
}) => {
  const reveal = (file) =>
    readFileSync(new URL(`../../node_modules/reveal.js/dist/${file}`, import.meta.url), "utf8");
  const slides = [
    "Title",
    `<iframe src="${site.url}#lesson=playground&embed=1&autoplay=1" width="940" height="640"></iframe>`,
    '<perceptron-lab lesson="gates" hide="intro prompts steps path errors conventions"></perceptron-lab>',
    '<perceptron-lab lesson="playground" autoplay></perceptron-lab>',
    "End",
  ].map((slide) => `<section>${slide}</section>`);
  await page.goto(
    site.add(`${SCRIPT}<div class="reveal"><div class="slides">${slides.join("")}</div></div>`),
  );
  await page.addStyleTag({ content: reveal("reveal.css") });
  await page.addScriptTag({ content: reveal("reveal.js") });
  await page.evaluate(() => globalThis.Reveal.initialize({ transition: "fade" }));
  const show = (slide) => page.evaluate((slide) => globalThis.Reveal.slide(slide), slide);
  const play = page.frameLocator("iframe").locator(".play");
  for (let visit = 0; visit < 2; visit++) {
    await show(1);
    await expect(play).toHaveText("Pause");
    await show(2);
    await expect(play).toHaveText("Play");
  }
  const gates = page.locator("[lesson=gates]");
  await gates.getByRole("slider", { name: "Position in the run" }).press("ArrowRight");
  await expect(controls(gates).where).toContainText("1 / 16");
  expect(await page.evaluate(() => globalThis.Reveal.getIndices().h)).toBe(2);
  const element = page.locator("[lesson=playground]");
  expect(await status(element)).toMatchObject({ position: 0, isPlaying: false });
  for (let visit = 0; visit < 2; visit++) {
    await show(3);
    await expect(element.locator(".play")).toHaveText("Pause");
    await show(4);
    await expect(element.locator(".play")).toHaveText("Play");
  }
});
