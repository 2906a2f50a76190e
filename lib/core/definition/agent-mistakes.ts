import { SELF } from '@/lib/core/memory/memory';
import type { AnyDefinition } from './any-definition';
import { type Mistake, mistake } from './mistake';

/** Offered more tools than this at once, models tend to call the wrong one. */
const MOST_TOOLS = 8;
const OWN_TOOLS = ['record', 'ask_team', 'history', 'tasks', 'remember', 'recall', 'form', 'revise'];
const OWN_AGENTS = ['concierge', 'preparation', 'recall', 'curator', 'compaction'];
/** Only a large guide needs it. */
const GUIDE_TOOL = 'guide';
/** It comes on top of the others, so that adding a catalogue never costs a workflow one of its own. */
const CATALOGUE_TOOL = 'options';
const READER_TOOLS = ['profile', 'entities', 'episodes', 'documents'];

export function* memoryMistakes({ memory, forms = {} }: AnyDefinition): Generator<Mistake> {
  const types = Object.entries(memory?.entities ?? {});
  for (const [key, { schema, identity = [] }] of types) {
    const missing = ['name', ...identity].find((attribute) => !(attribute in schema.shape));
    if (missing)
      yield mistake(`memory.entities.${key}.schema`, `The entity ${key} needs "${missing}" in its schema.`);
  }
  for (const [key, { from, to }] of Object.entries(memory?.relations ?? {})) {
    const stray = [...from, to].find((type) => type !== SELF && !memory?.entities?.[type]);
    if (stray)
      yield mistake(
        `memory.relations.${key}`,
        `The relation ${key} names "${stray}", which is neither "${SELF}" nor an entity.`,
      );
  }
  const hasRemembered = Object.values(forms).some(({ fields }) =>
    Object.values(fields).some(({ remembered }) => remembered),
  );
  if (hasRemembered && !memory)
    yield mistake('remembered', 'A field is remembered, so the workflow needs `memory`, if only `{}`.');
}

export function* agentMistakes(definition: AnyDefinition): Generator<Mistake> {
  const { tools = {}, agents = {}, actions = {}, forms = {}, memory, revisable } = definition;
  const hasStartable = Object.values(forms).some(({ starts }) => starts === 'byCommand');
  const unused = [memory, memory, hasStartable, revisable].filter((isOffered) => !isOffered).length;
  const room = MOST_TOOLS - OWN_TOOLS.length + unused;
  const hasCatalogue = Object.values(forms).some(({ fields }) =>
    Object.values(fields).some(({ catalogue }) => catalogue),
  );
  if (Object.keys(tools).length > room)
    yield mistake(
      'tools',
      `The concierge has at most ${MOST_TOOLS} tools, which leaves room for ${room} of yours. Give the rest to an agent.`,
    );
  for (const name of [...OWN_TOOLS, GUIDE_TOOL, ...(hasCatalogue ? [CATALOGUE_TOOL] : [])].filter(
    (own) => own in tools,
  ))
    yield mistake(`tools.${name}`, `The tool "${name}" has the name of a built-in one.`);

  const tags = ['question', 'person', ...Object.values(actions).map(({ tag }) => tag)];
  for (const [key, agent] of Object.entries(agents)) {
    if (OWN_AGENTS.includes(key))
      yield mistake(`agents.${key}`, `The agent ${key} has the name of a built-in one.`);
    if (tags.includes(key))
      yield mistake(`agents.${key}`, `The agent ${key} has the name of an inbox tag that is in use.`);
    for (const name of READER_TOOLS.filter((own) => agent.tools?.[own]))
      yield mistake(
        `agents.${key}.tools.${name}`,
        `The tool "${name}" of the agent ${key} has the name of a built-in one.`,
      );
  }
}
