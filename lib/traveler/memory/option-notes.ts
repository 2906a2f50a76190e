import { type Notes, noteFinder, optionsOf } from '@/lib/agent/memory/option-notes';
import type { Controls } from '@/lib/core/views/controls';
import type { Choice, Input } from '@/lib/core/views/inputs';
import type { Panels } from '@/lib/core/views/panels';
import type { Scene } from '@/lib/core/views/scene';
import type { Story } from '@/lib/core/views/story';
import type { Exchange } from '@/lib/core/views/transcript';
import { english } from '@/lib/language/english';

type Finder = ReturnType<typeof noteFinder>;

const inputWith = <Offer extends Pick<Input, 'field' | 'choices'>>(find: Finder, input: Offer): Offer => ({
  ...input,
  choices: input.choices.map((choice) => ({ ...choice, notes: find(optionsOf(input.field, choice.value)) })),
});

function exchangeWith(find: Finder, exchange: Exchange): Exchange {
  const { reply } = exchange;
  const exhibits = reply?.exhibits?.map((each) =>
    each.is === 'options' ? { ...each, input: inputWith(find, each.input) } : each,
  );
  return reply && exhibits ? { ...exchange, reply: { ...reply, exhibits } } : exchange;
}

export const choicesWithNotes = (field: string, choices: Choice[], scene: Scene, notes: Notes): Choice[] =>
  notes.length === 0 ? choices : inputWith(noteFinder(english, scene, notes), { field, choices }).choices;

/** Puts each standing note beside the choices and the answers that it names. */
export function withOptionNotes<View extends { controls?: Controls; panels: Panels; exchanges: Exchange[] }>(
  view: View,
  scene: Scene,
  notes: Notes,
): View {
  if (notes.length === 0) return view;
  const { controls, panels } = view;
  const find = noteFinder(english, scene, notes);
  const steps = panels.steps.map((step) => ({
    ...step,
    fields: step.fields.map((row) => ({
      ...row,
      notes: find(optionsOf(row.field, scene.state.answers[row.field]?.value)),
    })),
  }));
  return {
    ...view,
    controls: controls?.input ? { ...controls, input: inputWith(find, controls.input) } : controls,
    exchanges: view.exchanges.map((exchange) => exchangeWith(find, exchange)),
    panels: { ...panels, steps },
  };
}

export function storyWithNotes(story: Story | undefined, scene: Scene, notes: Notes): Story | undefined {
  if (!story?.editor?.input || notes.length === 0) return story;
  const input = inputWith(noteFinder(english, scene, notes), story.editor.input);
  return { ...story, editor: { ...story.editor, input } };
}
