import { capitalise } from '@/lib/core/base/prose';
import { defineWorkflow, orNoPreference, type Workflow, z } from '@/lib/core/define';
import type { Service, Slot } from './data';

/** A key that is no identifier still makes a field, so fields go by position. */
export const addressOf = (index: number) => `form.slot${index}`;

/** One form with an optional field for each slot. It has the schema's own words, and no cues. */
export function toWorkflow(id: string, { description, slots }: Service): Workflow {
  const fields = slots.map((slot, index) => {
    const field = {
      schema: orNoPreference(schemaOf(slot)).optional(),
      label: capitalise(slot.key.replace(/[_-]+/g, ' ')),
      description: slot.description,
      kind: slot.type === 'place' ? ('place' as const) : undefined,
    };
    return [`slot${index}`, field] as const;
  });
  return defineWorkflow({
    id,
    version: 1,
    title: 'Benchmark',
    description,
    locale: 'en-US',
    forms: { form: { title: 'Details', fields: Object.fromEntries(fields) } },
  });
}

function schemaOf({ type, values }: Slot): z.ZodType {
  switch (type) {
    case 'date':
      return z.iso.date();
    case 'time':
      return z.iso.time({ precision: -1 });
    case 'integer':
      return values?.length
        ? z
            .int()
            .min(Math.min(...values.map(Number)))
            .max(Math.max(...values.map(Number)))
        : z.int();
    case 'enum':
      return z.enum((values ?? []).map(String));
    case 'boolean':
      return z.boolean();
    default:
      return z.string().trim().min(1);
  }
}
