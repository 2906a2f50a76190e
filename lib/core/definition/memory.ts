import type { z } from 'zod';

/** A kind of person or thing that is worth knowing across conversations. */
interface EntityType<Address = string> {
  label: string;
  /** Its attributes, which are all text. One of them is `name`. */
  schema: z.ZodObject<{ name: z.ZodType<string> } & Record<string, z.ZodType<string | undefined>>>;
  /** Two entities that agree in any one of these are the same. `name` by default. */
  identity?: readonly string[];
  /** Where the built-in curator finds one: in a field's answer, or among the companions that messages name. */
  from?: Address | 'companions';
  /** A list with one in each entry. An entry's values become the attributes of the same keys. */
  listedIn?: Address;
}

interface RelationType {
  /** Between two names: "travelled with". */
  label: string;
  /** Entity types, or `traveler`. */
  from: readonly string[];
  to: string;
}

/** Turns on memory across conversations, where the store can hold it. */
export interface MemoryDefinition<Address = string> {
  entities?: Record<string, EntityType<Address>>;
  relations?: Record<string, RelationType>;
  /** The fields whose answers and changes go on the timeline. Actions and cancellations always do. */
  episodes?: readonly Address[];
}
