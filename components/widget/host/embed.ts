// This is /embed.js, which runs on the owner's own pages. lib/cli/build.ts bundles it.
import { createWidget, report } from './widget';

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) throw new Error('Load embed.js with a plain <script src> tag.');
const { origin } = new URL(script.src);
const { workflow = '', token, inline } = script.dataset;

async function start() {
  const widget = createWidget(origin, workflow, token?.trim() || undefined);
  Object.assign(window, { Throughline: widget.api });

  const response = await fetch(`${origin}/embed.json?${new URLSearchParams({ workflow })}`);
  const answer = await response.json();
  if (!response.ok) return report({ code: answer.error.code, reason: answer.error.message });
  if (document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const place = inline ? document.querySelector(inline) : undefined;
  if (place === null || inline === '')
    return report({ code: 'inline', reason: `No element matches data-inline="${inline}".` });
  widget.mount(answer, place);
}

// A tag manager, or a page that is swapped in place, may run the tag again.
if (!('Throughline' in window))
  start().catch((error) => report({ code: 'unavailable', reason: String(error) }));
