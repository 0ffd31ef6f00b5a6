import type { PageView } from "../model.js";
import { h, link } from "./dom.js";
import { overviewPage } from "./overview.js";
import { reportPage } from "./report.js";

function showPage(view: PageView, main: HTMLElement): void {
  const [only] = view.reports;
  if (only?.safety === view.safety && view.reports.length === 1) {
    const label = !view.title.endsWith(only.label) && h("p", "", only.label);
    return main.replaceChildren(reportPage(only, view.title, label));
  }
  // It is built once, so that the way back finds its filters and its place as they were left.
  const overview = overviewPage(view);
  let left = "";
  const route = (): void => {
    const position = Number(location.hash.slice(1));
    const report = view.reports[position - 1];
    if (report) {
      const back = h("nav", "", link("#all", "", `← All reports: ${view.title}`));
      main.replaceChildren(back, reportPage(report, report.label));
      scrollTo(0, 0);
      main.querySelector("h1")?.focus();
      left = `#${position}`;
    } else {
      main.replaceChildren(overview);
      overview.querySelector<HTMLElement>(`a[href="${left}"]`)?.focus();
    }
  };
  addEventListener("hashchange", route);
  route();
}

showPage(
  JSON.parse(document.querySelector("#data")?.textContent ?? "") as PageView,
  document.querySelector("main") ?? document.body,
);
