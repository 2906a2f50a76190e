import { pathOfField, pathOfItem } from '@/lib/core/definition/mistake';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { rootOf } from '@/lib/core/lists/addresses';
import { conditionsOf, describeCondition } from './conditions';
import { ingredientsOf } from './derivations';
import { GOAL } from './explore';

export interface DiagramNode {
  id: string;
  label: string;
  /** Its kind or its rule, in a word or two. */
  tag?: string;
  condition?: string;
  /** What it is made from or of, or what it is raised for. */
  detail?: string;
}

interface DiagramGroup {
  key: string;
  title: string;
  condition?: string;
  nodes: DiagramNode[];
}

export interface Diagram {
  columns: { title: string; groups: DiagramGroup[] }[];
  edges: {
    from: string;
    to: string;
    verb: 'satisfies' | 'prepares' | 'shares' | 'verifies' | 'decides' | 'feeds' | 'completes' | 'goes into';
  }[];
}

function tagOf({ kind, required, list, compute, orAsk, lookUp, catalogueFor }: Field): string {
  if (lookUp) return 'looked up';
  if (compute) return kind === 'quote' ? kind : orAsk ? 'computed or asked' : 'computed';
  const name = list ? 'list' : catalogueFor ? 'catalogue' : kind;
  return required ? name : `${name}, optional`;
}

export function diagramOf(workflow: Workflow): Diagram {
  const [fields, items, actions] = [
    [...workflow.fields.values()],
    [...workflow.items.values()],
    [...workflow.actions.values()],
  ];
  const conditions = new Map(conditionsOf(workflow).map((explored) => [explored.path, explored]));
  const told = (...paths: string[]) =>
    paths
      .flatMap((path) => {
        const explored = conditions.get(path);
        return (explored && describeCondition(workflow, explored)) ?? [];
      })
      .join(', ') || undefined;
  const edge = (verb: Diagram['edges'][number]['verb'], from: string, to: string) => ({ verb, from, to });
  const deciding = (to: string, ...paths: string[]) =>
    paths
      .flatMap((path) => conditions.get(path)?.reads ?? [])
      .flatMap((name) => (name.startsWith(GOAL) ? [] : edge('decides', `field:${rootOf(name)}`, to)));

  const ingredients = ingredientsOf(workflow.unguarded());
  const madeFrom = (address: string) =>
    (ingredients.find(({ field }) => field.address === address)?.reads ?? []).flatMap(
      (each) => workflow.fields.get(each) ?? [],
    );
  const labelsOf = (some: Iterable<Field>) => [...some].map(({ label }) => label).join(', ');
  const detailOf = ({ address, list }: Field) =>
    list
      ? `each ${list.noun}: ${labelsOf(list.parts.values())}`
      : madeFrom(address).length > 0
        ? `from ${labelsOf(madeFrom(address))}`
        : undefined;

  const isAwaited = (address: string) => actions.some(({ completes }) => completes === address);
  const factKeys = new Set([
    ...fields.flatMap(({ prepareFrom }) => prepareFrom ?? []),
    ...items.flatMap(({ address, verifiedBy }) => (isAwaited(address) ? [] : (verifiedBy ?? []))),
  ]);
  const facts = [...factKeys].map((key) => {
    const source = fieldOfFact(workflow, key);
    return {
      id: `fact:${key}`,
      label: key,
      tag: source?.remembered ? 'remembered' : source?.shared ? 'shared' : 'from the host',
    };
  });
  const steps = [...workflow.forms.values()].flatMap((form) =>
    form.steps.map((step) => ({
      key: `${form.key}.${step.key}`,
      title: step.title,
      condition:
        [
          form.starts === 'byCommand' && 'on request',
          told(`forms.${form.key}.starts`, `forms.${form.key}.when`),
          form.checkpoint && step === form.steps.at(-1) && 'then a checkpoint',
        ]
          .filter(Boolean)
          .join(', ') || undefined,
      nodes: step.fields.map((field) => ({
        id: `field:${field.address}`,
        label: field.label,
        tag: tagOf(field),
        condition: told(`${pathOfField(field.address)}.when`),
        detail: detailOf(field),
      })),
    })),
  );
  const goals = [...workflow.goals.values()].map((goal) => ({
    key: goal.key,
    title: goal.title,
    condition: told(`goals.${goal.key}.when`),
    nodes: goal.items.map(({ address, title, required, verifiedBy, answers }) => ({
      id: `item:${address}`,
      label: title,
      tag: verifiedBy
        ? 'verified'
        : required
          ? 'required'
          : answers.length === 0
            ? 'on their word'
            : undefined,
      condition: told(`${pathOfItem(address)}.when`),
    })),
  }));
  const requests = actions.map(({ key, title, each }) => ({
    id: `action:${key}`,
    label: title,
    tag: 'needs permission',
    detail: each && `for each ${workflow.fields.get(each)?.list?.noun}`,
    condition: told(`actions.${key}.when`),
  }));

  const columns = [
    { title: 'Facts', groups: facts.length > 0 ? [{ key: 'facts', title: 'Evidence', nodes: facts }] : [] },
    { title: 'Form steps', groups: steps },
    {
      title: 'Goals',
      groups: [
        ...goals,
        ...(requests.length > 0 ? [{ key: 'the actions', title: 'Actions', nodes: requests }] : []),
      ],
    },
  ];
  const edges = [
    ...fields.flatMap(({ address, form, prepareFrom, shared, remembered, factKey }) => [
      ...madeFrom(address).map((each) => edge('goes into', `field:${each.address}`, `field:${address}`)),
      ...(prepareFrom ? [edge('prepares', `fact:${prepareFrom}`, `field:${address}`)] : []),
      ...(shared && !remembered && factKeys.has(factKey)
        ? [edge('shares', `field:${address}`, `fact:${factKey}`)]
        : []),
      ...deciding(
        `field:${address}`,
        `${pathOfField(address)}.when`,
        `forms.${form}.when`,
        `forms.${form}.starts`,
      ),
    ]),
    ...items.flatMap(({ address, goal, answers, verifiedBy }) => [
      ...answers.map((field) => edge('satisfies', `field:${field}`, `item:${address}`)),
      ...(verifiedBy && factKeys.has(verifiedBy)
        ? [edge('verifies', `fact:${verifiedBy}`, `item:${address}`)]
        : []),
      ...deciding(`item:${address}`, `${pathOfItem(address)}.when`, `goals.${goal}.when`),
    ]),
    ...actions.flatMap(({ key, inputs, completes }) => [
      ...inputs.map((field) => edge('feeds', `field:${rootOf(field)}`, `action:${key}`)),
      ...deciding(`action:${key}`, `actions.${key}.when`),
      edge('completes', `action:${key}`, `item:${completes}`),
    ]),
  ];
  return {
    columns: columns.filter(({ groups }) => groups.length > 0),
    edges: [...new Map(edges.map((each) => [JSON.stringify(each), each])).values()],
  };
}
