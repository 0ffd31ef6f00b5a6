/** An element with a tone's class gets `--ink` and `--wash`, a pair that reads well in either colour scheme. */
export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --panel: #fff; --inset: #f3f5f8; --line: #dde1e7; --text: #171c24; --muted: #586272;
  --good: #146c3a; --good-wash: #e4f5ea; --warn: #815000; --warn-wash: #fdf1d3;
  --bad: #b3202c; --bad-wash: #fdebec; --info: #1b58b8; --info-wash: #e7effc; --plain-wash: #eaedf1;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --panel: #171b22; --inset: #10141a; --line: #2d343f; --text: #e6eaf0; --muted: #9ca7b6;
    --good: #62d391; --good-wash: #132c20; --warn: #f0be55; --warn-wash: #33280f;
    --bad: #ff8d94; --bad-wash: #38191d; --info: #86b6ff; --info-wash: #16263f; --plain-wash: #252b35;
  }
}
.good { --ink: var(--good); --wash: var(--good-wash); }
.warn { --ink: var(--warn); --wash: var(--warn-wash); }
.bad { --ink: var(--bad); --wash: var(--bad-wash); }
.info { --ink: var(--info); --wash: var(--info-wash); }
.plain { --ink: var(--muted); --wash: var(--plain-wash); }

* { box-sizing: border-box; margin: 0; min-width: 0; }
body { background: var(--page); color: var(--text); font: 15px/1.5 system-ui, "Segoe UI", Roboto, sans-serif; overflow-wrap: anywhere; }
main { max-width: 1080px; margin: auto; padding: 28px 24px 64px; }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { white-space: pre-wrap; }
code, strong, dd, h1 { unicode-bidi: isolate; }
ol { list-style: none; padding: 0; }
a { color: var(--info); }
h1 { font-size: 26px; line-height: 1.25; letter-spacing: -0.01em; }
h2 { font-size: 18px; margin: 28px 0 10px; scroll-margin-top: 16px; }
h3, h3 code { font-size: 14px; font-weight: 400; }
h3 code { font-weight: 700; }
nav { margin-bottom: 14px; }
:focus-visible { outline: 2px solid var(--info); outline-offset: 2px; }
[tabindex="-1"]:focus { outline: none; }
button, select, input {
  font: inherit; font-size: 14px; color: var(--text); background: var(--panel);
  border: 1px solid var(--line); border-radius: 7px; padding: 4px 10px; min-height: 32px;
}
::placeholder { color: var(--muted); }
button { cursor: pointer; flex: none; }
button:hover { border-color: var(--muted); }
.more { display: block; margin: 10px auto; }
.muted, dt, .legend { color: var(--muted); font-size: 13px; }
.empty { padding: 18px; border: 1px dashed var(--line); border-radius: 10px; color: var(--muted); text-align: center; }
.chips { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; }
.chip { padding: 1px 8px; border-radius: 10px; font-size: 12px; font-weight: 600; color: var(--ink); background: var(--wash); }

header { margin-bottom: 18px; }
.brand { color: var(--muted); font-size: 12px; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
.facts { display: flex; flex-wrap: wrap; gap: 0 20px; margin-top: 4px; font-size: 13px; }
.facts div { display: flex; gap: 6px; }
.facts dt { flex: none; }

.cards { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 12px; margin-top: 12px; }
.card { padding: 12px 18px; background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.card dt { font-weight: 600; }
.value { font-size: 28px; font-weight: 700; line-height: 1.25; color: var(--ink, inherit); }
.detail { color: var(--muted); font-size: 13px; }
.verdict .value, .verdict .detail { &::first-letter { text-transform: uppercase; } }
.verdict.plain .value { color: inherit; }
.verdict:not(.plain) { background: var(--wash); border-color: var(--ink); }
.verdict:not(.plain) :is(dt, .detail) { color: var(--text); }

.findings { display: grid; gap: 10px; }
.finding { padding: 10px 16px 12px; background: var(--panel); border: 1px solid var(--line); border-left: 4px solid var(--ink); border-radius: 10px; }
article { display: grid; grid-template-columns: 1fr auto; align-items: baseline; gap: 2px 16px; }
article > :is(div, p) { grid-column: 1 / -1; }
.finding .call { display: block; font-size: 14px; }
.section-head { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 4px 16px; }
.finding li + li { margin-top: 10px; }
.advice { margin-top: 4px; font-size: 14px; color: var(--muted); }
.advice :is(strong, code) { color: var(--text); }
.item { display: list-item; list-style: disc; margin: 2px 0 0 20px; }
.advice p code { padding: 1px 5px; border-radius: 5px; background: var(--plain-wash); box-decoration-break: clone; }
.command {
  display: flex; justify-content: space-between; align-items: center; gap: 12px; margin: 4px 0; padding: 4px 4px 4px 12px;
  background: var(--inset); border: 1px solid var(--line); border-radius: 8px;
}
.command code { white-space: pre-wrap; }

.filters { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin-bottom: 10px; }
.filters label { display: flex; align-items: center; gap: 6px; }
.filters label span { flex: none; color: var(--muted); font-size: 13px; }
.filters select { max-width: 190px; }
.filters label:has(input) { flex: 1 1 230px; max-width: 340px; }
.filters input { width: 100%; }
.found { display: flex; align-items: center; gap: 10px; margin-left: auto; }

@media (max-width: 700px) {
  main { padding: 18px 12px 48px; }
  h1 { font-size: 21px; }
  .cards { gap: 8px; margin-top: 8px; }
  .card, .finding { padding: 10px 12px; }
  article { grid-template-columns: 1fr; }
  article > button { order: 1; margin-top: 6px; }
  .value { font-size: 22px; }
  .card dt, .detail { font-size: 12px; }
  .tally .card { display: grid; grid-template-rows: subgrid; grid-row: span 3; gap: 0; }
  .filters label, .filters label:has(input) { flex: 1 0 100%; max-width: none; }
  .filters label span { width: 56px; }
  .filters :is(select, input) { flex: 1; max-width: none; font-size: 16px; }
  button, select, input { min-height: 40px; }
}
@media print {
  button, nav, .filters label { display: none; }
  .card, .finding, .attempt { break-inside: avoid; }
}
`;
