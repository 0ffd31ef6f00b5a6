// Settling and reopening: the buttons that offer them, and the dialog that asks for a note and a confirmation.
import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RunInfo } from "#core";
import { Call } from "../parts/basics.js";
import { printable, type OperationView } from "../shared.js";
import { ask } from "./api.js";

const CHOICES = {
  success: {
    offer: "It happened",
    question: "Settle this write as a success?",
    effect:
      "The agent will not make it again. If it did not happen after all, it stays missing until you reopen it.",
    note: "How do you know?",
    confirm: "Settle as success",
    done: "Settled as success",
  },
  failed: {
    offer: "It did not happen",
    question: "Settle this write as failed?",
    effect:
      "The agent's next call will make it again. If it did happen, that is a duplicate. This cannot be undone.",
    note: "How do you know?",
    confirm: "Settle as failed",
    done: "Settled as failed",
  },
  reopen: {
    offer: "Reopen",
    question: "Reopen this write?",
    effect:
      "The agent's next call will make it again, under a new key. What the service has done stays done.",
    note: "Why?",
    confirm: "Reopen the write",
    done: "Reopened",
  },
};

type Choice = keyof typeof CHOICES;

export interface Write {
  key: string;
  tool: string;
  args: string | undefined;
  run: RunInfo;
}

export interface Decision {
  write: Write;
  choice: Choice;
}

/** Absent in a console that is read-only. */
export const Propose = createContext<((decision: Decision) => void) | undefined>(undefined);

export function choicesFor({ status, reopened }: Pick<OperationView, "status" | "reopened">): Choice[] {
  if (status === "unknown") return ["success", "failed"];
  return status === "success" && !reopened ? ["reopen"] : [];
}

export function Offers({ write, choices }: { write: Write; choices: Choice[] }): VNode {
  const propose = useContext(Propose);
  return (
    <div class="actions">
      {propose &&
        choices.map((choice) => (
          <button key={choice} onClick={() => propose({ write, choice })}>
            {CHOICES[choice].offer}…
          </button>
        ))}
    </div>
  );
}

interface DialogProps {
  decision: Decision;
  /** Gets what was done, in words; or nothing if nothing was. */
  onClose: (outcome?: string) => void;
}

export function DecisionDialog({ decision: { write, choice }, onClose }: DialogProps): VNode {
  const words = CHOICES[choice];
  const dialog = useRef<HTMLDialogElement>(null);
  const [state, setState] = useState<{ sending?: boolean; problem?: string }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const send = async (form: HTMLFormElement): Promise<void> => {
    setState({ sending: true });
    const fields = { ...Object.fromEntries(new FormData(form)), key: write.key };
    const { problem } = await (choice === "reopen"
      ? ask("/api/reopen", fields)
      : ask("/api/settle", { ...fields, status: choice }));
    if (problem) setState({ problem: problem.message });
    else onClose(`${words.done}: ${write.tool} in run ${printable(write.run.id)}.`);
  };
  const { id, tenant } = write.run;
  return (
    <dialog ref={dialog} aria-labelledby="question" onClose={() => onClose()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void send(event.currentTarget);
        }}
      >
        <h2 id="question">{words.question}</h2>
        <div>
          <Call tool={write.tool} args={write.args} />
          <p class="muted">{printable(`Run ${id}${tenant ? `, tenant ${tenant}` : ""}`)}</p>
        </div>
        <p>{words.effect}</p>
        <label>
          {words.note} <span class="muted">The note stays in the run's report.</span>
          <textarea name="note" rows={2} required autofocus />
        </label>
        {choice === "success" && (
          <label>
            Result <span class="muted">Optional JSON, which a repeated call gets as its answer.</span>
            <textarea name="result" rows={2} class="code" spellcheck={false} placeholder='{"id":"re_123"}' />
          </label>
        )}
        {state.problem && (
          <p class="callout bad" role="alert">
            {state.problem}
          </p>
        )}
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="primary" disabled={state.sending}>
            {words.confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}
