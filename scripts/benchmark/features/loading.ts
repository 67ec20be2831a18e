// From the start of navigation until a click has had its effect.
import { median } from "../report";
import { milliseconds, open, report } from "./lab";

/** Steps, forward or back, as soon as that is possible. In the page, since Playwright's own polling is too coarse. */
function stepAtOnce(): void {
  let before: string | undefined;
  const look = (): void => {
    const root = document
      .querySelector("perceptron-lab-site")
      ?.shadowRoot?.querySelector("perceptron-lab")?.shadowRoot;
    const [step, status] = [
      root?.querySelector<HTMLButtonElement>(
        ':is([aria-label="Step"], [aria-label="Step back"]):not([aria-disabled="true"])',
      ),
      root?.querySelector(".status")?.textContent,
    ];
    if (before === undefined && step && root?.querySelector(".cards canvas")) {
      before = status ?? "";
      step.click();
    }
    if (before === undefined || status === before) setTimeout(look);
    else performance.mark("stepped");
  };
  look();
}

export async function timeLoading(): Promise<void> {
  for (const lesson of ["gates", "digits", "descent", "playground", "data"]) {
    const times: number[] = [];
    for (let turn = 0; turn < 7; turn++) {
      const page = await open(lesson, stepAtOnce);
      const mark = await page.waitForFunction(() => performance.getEntriesByName("stepped")[0]?.startTime);
      times.push(await mark.jsonValue());
      await page.close();
    }
    report(`Load to first working click, \`${lesson}\``, milliseconds(median(times)));
  }
}
