export const TIMELINE_STYLE = `
.rows { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; overflow: hidden; }
.rows > li + li { border-top: 1px solid var(--line); }
summary, .report-row { display: grid; align-items: center; gap: 2px 16px; padding: 8px 16px; cursor: pointer; }
summary:hover, .report-row:hover { background: var(--inset); }
summary:focus-visible, .report-row:focus-visible { outline-offset: -2px; border-radius: 9px; }
.report-row { grid-template-columns: 84px 1fr fit-content(55%); color: inherit; text-decoration: none; }
.report-row > .chip { text-align: center; }
.report-row strong { font-size: 14px; font-weight: 500; }
.report-row .chips { justify-content: end; }

summary { position: relative; grid-template-columns: 1fr 30%; padding-left: 38px; }
summary::-webkit-details-marker { display: none; }
summary::before {
  content: ""; position: absolute; left: 17px; top: 16px; width: 6px; height: 6px;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
[open] > summary::before { rotate: 45deg; top: 14px; }
.call { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; color: var(--muted); }
.call strong { color: var(--text); margin-right: 4px; }
.read .call strong { font-weight: 400; }

.track { grid-area: 1 / 2 / 3; display: flex; gap: 1px; background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat; }
.mark { display: block; min-width: 12px; height: 12px; border: 2px solid var(--ink); border-radius: 6px; background: var(--ink); forced-color-adjust: none; }
.mark.bad { border-radius: 0 6px; }
.mark.info { border-radius: 2px; }
.mark.plain { background: var(--panel); }
.mark.lost { background: repeating-linear-gradient(135deg, var(--ink) 0 1.5px, var(--panel) 1.5px 4px); }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; margin-bottom: 8px; font-size: 12px; }
.legend > span { display: flex; align-items: center; gap: 5px; }

.operation-body { display: grid; gap: 10px; padding: 8px 16px 16px 38px; }
.attempt { position: relative; display: grid; gap: 6px; margin-left: 5px; padding: 0 0 14px 20px; border-left: 2px solid var(--line); }
li:last-child > .attempt { padding-bottom: 0; }
.attempt > .mark { position: absolute; left: -7px; top: 5px; outline: 5px solid var(--panel); }
.requests { display: grid; gap: 6px; }
.request { padding: 7px 12px; background: var(--inset); border: 1px solid var(--line); border-radius: 8px; }
.wire { display: flex; align-items: center; gap: 2px 12px; }
.wire .chip { flex: none; }
.arrow { position: relative; flex: 1 0 28px; border-top: 2px solid var(--ink); }
.arrow.warn { border-top-style: dashed; }
.arrow::after {
  content: ""; position: absolute; right: 0; top: -5px; width: 6px; height: 6px;
  border: solid var(--ink); border-width: 2px 2px 0 0; rotate: 45deg;
}
.callout { overflow-wrap: anywhere; padding: 5px 12px; border-radius: 8px; font-size: 14px; color: var(--ink); background: var(--wash); }
.values { display: grid; gap: 2px; }
.values:empty { display: none; }
.values div { display: grid; grid-template-columns: 104px 1fr; }
.values dd { font-size: 13px; }
.values pre { max-height: 19.5em; overflow: auto; }

@media (max-width: 700px) {
  summary { grid-template-columns: 1fr; gap: 4px; }
  .track { grid-area: auto; margin: 2px 0; }
  .report-row { grid-template-columns: 84px 1fr; gap: 4px 10px; padding: 10px 12px; }
  .report-row .chips { grid-column: 1 / -1; justify-content: start; }
  .operation-body { padding: 8px 12px 14px; }
  .attempt { padding-left: 14px; }
  .wire { flex-wrap: wrap; }
  .wire code { flex-basis: 100%; }
  .values div { grid-template-columns: 1fr; }
}
`;
