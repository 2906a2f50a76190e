import { type Field, isList, type Workflow } from '@/lib/core/definition/workflow';
import { describeTakes } from '@/lib/core/files/files';
import { hasSensitive } from '@/lib/core/sensitive/fields';

/** The options of a larger catalogue are found with the tool. */
const MOST_LISTED = 20;

const LISTS = `A list is recorded value by value, at list.id.key, each with its own quote.
- The ids of its entries are in <fields>. For entries that you add, put new1, new2 and so on in place of the id.
- To remove an entry, retract list.id. If you can't tell which entry they mean, ask.
- Record list.more as yes when they have another entry but give nothing of it yet, and as no when they say that the list is complete or what they give is plainly all of it.`;

const WORKED_OUT = `<worked_out> has what the server has computed or looked up. Nobody can record those. Take the cost of their own plans only from there, and if it is not there yet, say what it still needs.`;

const CATALOGUES = `To find, rank or compare the options of a catalogue, or to give a price or a feature of one, call options, and say what each that you name doesn't meet.`;

const SENSITIVE = `A sensitive field is given in a box of its own, which the server shows with your question. Ask for it as for any other, but never record or repeat its value, and in a call ask them to type it there and not to say it. You read it as ‹hidden 1›, or as dots in a message. The server saves what it can of those, and tells them itself.`;

const FILE_FIELDS = `A file field holds files that the user attaches. The server saves those that answer it. Record one yourself, by its id from <files>, only when they say that it is for that field. To take one out, record its id with mode remove, or retract the field.`;

/** The fields that a model can write, and the rules for those kinds of them that this workflow has. */
export function describeFields(workflow: Workflow): string[] {
  const fields = [...workflow.fields.values()];
  const lines = fields.filter(({ isReadOnly }) => !isReadOnly).flatMap(fieldDescriptions);
  return [
    ...(fields.some(isList) ? [LISTS] : []),
    ...(fields.some(({ compute, lookUp }) => compute ?? lookUp) ? [WORKED_OUT] : []),
    ...(fields.some(({ catalogueFor }) => catalogueFor) ? [CATALOGUES] : []),
    ...(fields.flatMap((field) => [field, ...(field.parts?.values() ?? [])]).some(({ takes }) => takes)
      ? [FILE_FIELDS]
      : []),
    ...(hasSensitive(workflow) ? [SENSITIVE] : []),
    ...(lines.length > 0 ? [`Fields:\n${lines.join('\n')}`] : []),
  ];
}

export function fieldDescriptions(field: Field): string[] {
  const { address, list, substitute } = field;
  const parts = [...(list?.parts.values() ?? [])].map((part) =>
    describe({ ...part, address: `${address}.<id>.${part.key}` }),
  );
  const none = substitute
    ? [
        `${substitute.none.address} (boolean): yes if they say that they have none. ${substitute.address} then serves`,
      ]
    : [];
  return [describe(field), ...parts, ...none];
}

function describe(field: Field): string {
  const { address, label, description, kind, unit, required, noPreference, compute } = field;
  return [
    `${address} (${typeOf(field)}): ${label}`,
    description?.replace(/\.$/, ''),
    kind === 'duration' && `in ${unit ?? 'days'}`,
    noPreference && `${noPreference} if they don't mind`,
    compute && 'only while it is not in <worked_out>',
    field.sensitive && 'sensitive',
    !required && 'optional',
  ]
    .filter(Boolean)
    .join(', ');
}

function typeOf({ kind, options, list, catalogueFor, optionsFrom, takes }: Field): string {
  if (takes) return `${takes.several ? 'files, each' : 'file:'} ${describeTakes(takes)}`;
  if (list) return `a list of at most ${list.max}`;
  if (catalogueFor && (optionsFrom || options.size > MOST_LISTED)) return 'catalogue: an id from options';
  if (kind === 'boolean' || options.size === 0) return kind;
  return `${catalogueFor ? 'catalogue' : kind}: ${[...options.keys()].join(', ')}`;
}
