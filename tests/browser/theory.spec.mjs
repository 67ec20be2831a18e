import { drag, expect, test } from "./fixtures.mjs";

test("neuron: dragging the line and typing weights tick off the challenges", async ({ page, lab }) => {
  await lab.open("neuron");
  await lab.type("w₂", "1");
  await expect(lab.status).toContainText("computes OR");
  // The line x₁ + x₂ = 0.25 has its handle at (0.125, 0.125). It goes to (0.75, 0.75).
  await drag(page, page.locator(".overlay"), [0.3125, 0.6875], [0.625, 0.375]);
  await expect(lab.status).toContainText("computes AND");
  await expect(page.locator(".challenges .solved")).toHaveText([/AND/, /OR/]);
  await lab.button("Move the input").press("ArrowUp");
  await expect(lab.field("x₂")).toHaveValue("0.05");
});

test("neuron: a steep sigmoid saturates", async ({ page, lab }) => {
  await lab.open("neuron");
  await lab.press("Sigmoid");
  await expect(page.locator(".working")).toHaveText("v = 0.75; y ≈ 0.679; φ′(v) ≈ 0.218.");
  await lab.type("Slope k", "10");
  await expect(page.locator(".working")).toContainText("Saturated");
});

test("convergence: each part has the run's numbers, and the bounds are the course's", async ({
  page,
  lab,
}) => {
  await lab.open("convergence");
  await expect(page.locator(".figures dd").first()).toHaveText("504");
  await expect(page.locator(".figures dd").nth(1)).toHaveText("78");
  await lab.press("Gate");
  const results = {
    "2. Progress": "w*·wₙ = 4 ≥ 4·1",
    "3. Slow growth": "‖wₙ‖² = 2 ≤ 4·3 = 12",
    "4. The angle": "cos θ ≈ 0.9428 ≥ √4 / √(9·3) ≈ 0.3849",
  };
  for (const [part, result] of Object.entries(results)) {
    await lab.press(part);
    await expect(page.locator(".result")).toHaveText(result);
  }
  await expect(page.locator(".figures dd")).toHaveText(["27", "4", "≈ 0.333"]);
});

test("convergence: a dragged point shrinks the margin, and then breaks the assumption", async ({
  page,
  lab,
}) => {
  await lab.open("convergence");
  await lab.press("Points");
  const margin = async () =>
    Number((await page.locator(".figures dd").last().textContent()).replace("≈", ""));
  await expect(page.locator(".handle")).toHaveCount(8);
  const before = await margin();
  await drag(page, page.locator(".overlay"), [0.475, 0.55], [0.6, 0.45]);
  await expect.poll(margin).toBeLessThan(before / 2);
  await drag(page, page.locator(".overlay"), [0.2, 0.375], [0.72, 0.25]);
  await lab.press("Add the features x₁², x₂², x₁x₂ (opens Separability)");
  await expect(page).toHaveURL(/lesson=separability/);
  await expect(page.locator(".handle")).toHaveCount(8);
  await expect(lab.status).toContainText("Learnt");
});

test("separability: points are added, moved and erased, and the verdict follows", async ({ page, lab }) => {
  await lab.open("separability");
  await lab.choose("Data set", "Just two");
  await page.locator(".ground").click({ position: { x: 1, y: 1 } });
  await expect(page.locator(".handle")).toHaveCount(3);
  await lab.press("Add a point at the centre", "Erase");
  await page.locator(".handle").nth(2).click();
  await lab.button("Point 3, yes, at (0, 0)").press("f");
  await lab.button("Point 1, yes, at (1, 1)").press("f");
  await expect(lab.proof).toHaveCount(0);
  await lab.button("Point 3, no, at (0, 0)").press("f");
  await expect(lab.proof.locator("tfoot mark")).toHaveText(["2b", "2b"]);
  await lab.button("Point 3, yes, at (0, 0)").press("ArrowUp");
  await expect(lab.proof).toHaveCount(0);
});

test("separability: x² lifts the line, and random labels reach Cover's curve", async ({ page, lab }) => {
  await lab.open("separability");
  await lab.press("One variable, lifted", "Add x² as an input", "Skip to the end");
  await expect(lab.status).toContainText("Learnt");
  await lab.press("Many variables");
  await lab.type("Examples", "8");
  await lab.press("Skip to the end");
  await expect(lab.status).toContainText("1,600 trials");
  await expect(page.locator("tbody tr").last()).toHaveText(/8\s*200 \/ 200\s*100%\s*100%/);
});

test("neuron: the line has its equation, upright or not", async ({ page, lab }) => {
  await lab.open("neuron");
  const equation = page.locator(".equation");
  await expect(equation).toHaveText("x₂ = −(w₁/w₂)x₁ + θ/w₂ = 2x₁ − 0.5");
  await lab.type("w₂", "0");
  await expect(equation).toHaveText("x₁ = θ/w₁ = 0.25");
  await lab.type("w₁", "0");
  await expect(equation).toHaveCount(0);
  await lab.press("House");
  await expect(equation).toContainText("≈ 0.833x₁ + 0.0833");
});

test("separability: Cover's count is 100% only where it is all", async ({ page, lab }) => {
  await lab.open("separability");
  await lab.press("Many variables");
  await expect(page.locator("tbody tr:is(:first-child, :nth-child(n + 13)) td:last-child")).toHaveText([
    "< 0.1%",
    "> 99.9%",
    "> 99.9%",
    "100%",
    "100%",
  ]);
});
