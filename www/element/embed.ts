// The dialog in which a teacher fits a lesson to their own page.
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Ui } from "../lessons/lesson";
import { findLocale, LANGUAGES } from "../locales";
import { button, namedSelect, toggle, type Content } from "../views/controls";
import { download } from "../views/download";
import { note, row, scrolling } from "../views/layout";
import { EVENTS } from "./events";
import { MAX_CODE_LENGTH, type Route } from "./link";
import { SHELL_PARTS, type Panel } from "./panels";
import { offer, type Shared } from "./share";
import { elementSnippet, frameSnippet, isLocal, singlePage } from "./snippets";

interface Choices {
  keepsScene: boolean;
  hidden: string[];
  lang: string;
  theme: string;
  autoplay: boolean;
}

function checklist(
  title: string,
  parts: Panel[],
  hidden: string[],
  onChange: (hidden: string[]) => void,
): TemplateResult {
  const item = ({ name, title }: Panel): TemplateResult =>
    toggle(title, !hidden.includes(name), (isOn) =>
      onChange(isOn ? hidden.filter((other) => other !== name) : [...hidden, name]),
    );
  return html`<fieldset><legend>${title}</legend>${parts.map(item)}</fieldset>`;
}

/** The preview's events are not the lesson's, and must not reach the host page. */
function silence(element?: Element): void {
  for (const name of EVENTS) element?.addEventListener(name, (event) => event.stopPropagation());
}

function preview(ui: Ui, route: Route, onHeight: (height: number) => void): TemplateResult {
  const lab = html`<div inert ${ref(silence)}>
    <perceptron-lab .lesson=${route.lesson} .state=${route.state} .lang=${route.lang ?? ""} .theme=${route.theme} .hide=${route.hide}
      @heightchange=${({ detail }: CustomEvent<{ height: number }>) => onHeight(detail.height)}></perceptron-lab>
  </div>`;
  return html`<div class="preview">${scrolling(ui.t.embed.preview, lab)}</div>`;
}

export function embedOptions(
  ui: Ui,
  { site, lesson, state, isPrivate, ...shared }: Shared,
  panels: Panel[],
): Content {
  const t = ui.t.embed;
  const [choices, setChoices] = ui.local<Choices>(`embed ${lesson}`, {
    keepsScene: true,
    hidden: [],
    lang: shared.lang,
    theme: "",
    autoplay: false,
  });
  const [height, setHeight] = ui.local("embedHeight", 720);
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const { keepsScene, hidden, lang, theme, autoplay } = choices;
  const route: Route = {
    lesson,
    lang,
    theme: theme || undefined,
    hide: hidden.join() || undefined,
    autoplay: autoplay ? "1" : undefined,
    state: keepsScene ? state : undefined,
  };
  const { tag, ...strings } = findLocale([lang]).t;
  const title = strings[lesson].title;
  const languages = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name] as const);
  const themes = [
    ["", t.readersTheme],
    ["light", t.light],
    ["dark", t.dark],
  ] as const;
  const shell = SHELL_PARTS.map((name) => ({ name, title: t.parts[name] }));
  const save = (): void => download(`${lesson}.html`, singlePage(title, tag, route));
  const fitsLink = (route.state?.length ?? 0) <= MAX_CODE_LENGTH;
  return html`<div class="embed">
    <div class="stack">
      ${toggle(t.keepScene, keepsScene, (keepsScene) => choose({ keepsScene }))}
      ${toggle(t.autoplay, autoplay, (autoplay) => choose({ autoplay }))}
      ${row(
        namedSelect(ui.t.site.language, languages, lang, (lang) => choose({ lang })),
        namedSelect<string>(t.theme, themes, theme, (theme) => choose({ theme })),
      )}
      ${checklist(t.panels, panels, hidden, (hidden) => choose({ hidden }))}
      ${checklist(t.controls, shell, hidden, (hidden) => choose({ hidden }))}
    </div>
    <div class="stack">
      ${preview(ui, route, setHeight)}
      ${isPrivate && keepsScene ? html`<p><b>${t.holdsTable}</b></p>` : nothing}
      ${isLocal(site) ? html`<p class="hint">${t.local}</p>` : nothing}
      ${fitsLink ? [offer(ui, t.iframe, frameSnippet(site, title, route, height)), offer(ui, t.element, elementSnippet(site, route))] : note(t.tooLarge)}
      ${row(button(t.download, save, { isStrong: isLocal(site) || !fitsLink }), note(t.downloadNote))}
    </div>
  </div>`;
}
