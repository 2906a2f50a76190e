import { type Notes, noteFinder, optionsOf } from '@/lib/agent/memory/option-notes';
import type { Controls, Input } from '@/lib/core/views/controls';
import type { Panels } from '@/lib/core/views/panels';
import type { Scene } from '@/lib/core/views/scene';
import type { Story } from '@/lib/core/views/story';
import { english } from '@/lib/language/english';

type Finder = ReturnType<typeof noteFinder>;

const inputWith = (find: Finder, input: Input): Input => ({
  ...input,
  choices: input.choices.map((choice) => ({ ...choice, notes: find(optionsOf(input.field, choice.value)) })),
});

/** Puts each standing note beside the choices and the answers that it names. */
export function withOptionNotes<View extends { controls?: Controls; panels: Panels }>(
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
    panels: { ...panels, steps },
  };
}

export function storyWithNotes(story: Story | undefined, scene: Scene, notes: Notes): Story | undefined {
  if (!story?.editor?.input || notes.length === 0) return story;
  const input = inputWith(noteFinder(english, scene, notes), story.editor.input);
  return { ...story, editor: { ...story.editor, input } };
}
