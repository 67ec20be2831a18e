import { drag, expect, pixels, test } from "./fixtures.mjs";

test("backprop: Lobo's δ appears in symbols, then in numbers, beside its check", async ({ page, lab }) => {
  await lab.open("backprop");
  await page.getByRole("slider", { name: "Position in the run" }).fill("12");
  await expect(page.locator(".formula > span")).toHaveText([
    "= e₃·φ′(v₃)",
    "= e₃·y₃·(1 − y₃)",
    "= (−0.5)·0.5·(1 − 0.5)",
    "= −0.125",
  ]);
  await expect(page.locator(".check")).toContainText("gives −0.125 ✓");
});

test("backprop: Mazur's figures come out, to the digits asked for", async ({ page, lab }) => {
  await lab.open("backprop");
  await lab.press("Mazur’s example");
  await expect(lab.field("Decimal places")).toHaveValue("9");
  const scrubber = page.getByRole("slider", { name: "Position in the run" });
  await scrubber.fill("11");
  await expect(lab.status).toContainText("ξ ≈ 0.298371109");
  await scrubber.fill("16");
  await expect(page.locator(".formula-after")).toContainText("≈ 0.35891648");
  await lab.type("Decimal places", "3");
  await expect(page.locator(".formula-after")).toHaveText("w₃₁ ← 0.4 + (−0.041) ≈ 0.359");
});

test("backprop: a typed network is used, and a step unit is explained", async ({ page, lab }) => {
  await lab.open("backprop");
  await lab.press("Inputs: more");
  await lab.type("w₁₃", "0,25");
  await lab.type("sample 1: x₃", "2");
  await lab.press("Step");
  await expect(page.locator(".formula > span").nth(1)).toHaveText("= 1·0 + 0·1 + 0.25·2 + 0·(−1)");
  await lab.choose("Output: Activation", "Step");
  await expect(lab.notice).toContainText("no gradient can pass");
});

test("descent: a click starts the race there, and a slice says that it is one", async ({ page, lab }) => {
  await lab.open("descent");
  const plain = page.getByRole("row", { name: /Plain descent/ });
  await lab.press("Skip to the end");
  await expect(plain).toContainText("0.2837");
  await page.locator(".ground").click();
  await expect(plain).toContainText("0.1852");
  await lab.choose("Problem", "XOR network");
  await expect(page.getByText("Only a slice: the network has 9 weights")).toBeVisible();
});

test("descent: the wall fills, and a stuck tile tells why", async ({ page, lab }) => {
  await lab.open("descent");
  await lab.press("200 restarts");
  await expect(lab.status).toContainText("of 200 starts");
  await page.locator(".wall .failed").first().click();
  await expect(page.locator(".findings")).toContainText("almost the same place");
  await lab.press("Back to the wall");
  await expect(page.locator(".wall button:enabled")).toHaveCount(200);
});

test("playground: the spirals are solved in a worker", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.press("Solve the two spirals");
  await expect(lab.status).toContainText("0 of 500 wrong. The stop rule is met.");
  expect(page.workers().length).toBe(1);
});

test("playground: settings and weights change at top speed, and it pauses", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.choose("Speed", "Top speed");
  await lab.press("Play");
  await expect(lab.where).toContainText(/\d,\d{3} epochs/);
  await lab.choose("Optimiser", "Adam");
  await lab.press("Pause", "Output, neuron 1");
  await lab.type("Bias", "-900");
  await expect(lab.status).toContainText(/Epoch \d+,\d{3}\. .* 175 of 350 wrong/);
  await lab.press("Reset");
  await expect(lab.status).toContainText("Epoch 0.");
  await expect(page.getByRole("combobox", { name: "Optimiser" }).locator(":checked")).toHaveText("Adam");
});

test("playground: points are painted by pointer and by keyboard", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.press("Yours", "Paint class 5");
  await drag(page, page.locator(".brush"), [0.1, 0.1], [0.9, 0.1]);
  await expect(lab.button("Output, neuron 4")).toBeVisible();
  await lab.press("Paint class 6");
  await page.getByRole("button", { name: /^Brush/ }).press("Enter");
  await expect(lab.button("Output, neuron 5")).toBeVisible();
});

test("playground: the largest network draws, and is too large for a link", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.type("Hidden layer 2", "32");
  await lab.type("Hidden layers", "6");
  await lab.choose("Optimiser", "Levenberg–Marquardt");
  await expect(lab.notice).toContainText("at most 1,000 weights");
  await lab.choose("Optimiser", "Adam");
  await lab.press("Step", "Share");
  await expect(page.locator("dialog")).toContainText("too much for a link");
  const status = await lab.status.textContent();
  await expect.poll(() => page.evaluate(() => history.state?.state.length)).toBeGreaterThan(100_000);
  await page.reload();
  await expect(lab.status).toHaveText(status);
});

test("playground: a drawn curve replaces the true one", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.press("Curve");
  await page.getByLabel("Draw the curve").check();
  const picture = page.locator(".plane canvas");
  const [before, status] = [await pixels(picture), await lab.status.textContent()];
  await drag(page, page.locator(".brush"), [0.1, 0.2], [0.9, 0.8]);
  await expect(lab.status).not.toHaveText(status);
  expect(await pixels(picture)).not.toBe(before);
});

test("backprop: zero takes no minus sign", async ({ page, lab }) => {
  await lab.open("backprop");
  await lab.press("Step", "Step");
  await expect(page.locator(".formula > span").nth(1)).toHaveText("= 1 / (1 + exp(0))");
});

test("descent: a racer that leaves the map is named, and the advice brings it back", async ({
  page,
  lab,
}) => {
  await lab.open("descent");
  await lab.press("Skip to the end");
  await expect(lab.status).toContainText("Off the map: Levenberg–Marquardt.");
  await expect(page.getByText("Start it nearer the valley")).toBeVisible();
  await page.locator(".ground").click();
  await expect(page.getByRole("row", { name: /Levenberg/ })).toContainText("0.1852");
  await expect(page.getByText("Start it nearer the valley")).toBeHidden();
});

test("playground: painting over a generated set leaves an earlier painting alone", async ({ page, lab }) => {
  await lab.open("playground");
  await lab.press("Yours", "Paint class 5");
  await drag(page, page.locator(".brush"), [0.1, 0.1], [0.9, 0.1]);
  await lab.press("Circle");
  await drag(page, page.locator(".brush"), [0.1, 0.9], [0.9, 0.9]);
  await expect(lab.button("Output, neuron 3")).toBeVisible();
  await lab.press("Remove my painting");
  await expect(lab.status).toContainText("of 350 wrong");
  await lab.press("Yours");
  await expect(lab.button("Output, neuron 4")).toBeVisible();
});
