import type { Order } from '@/lib/core/catalogues/search';
import type { Wishes } from '@/lib/core/definition/catalogues';

/** A question that the product answers from a catalogue or from the state. `field` is an address. */
export type Enquiry =
  | SearchEnquiry
  | OptionsEnquiry
  | { about: 'comparison'; field: string; ids: string[]; order?: Order }
  /** It points at options, and it isn't clear which. */
  | { about: 'which'; field: string }
  /** `isSupposed` where it names figures of its own, which no quote has taken in. */
  | { about: 'quote'; isSupposed?: boolean }
  /** A computed or looked-up value, or one part of it. */
  | { about: 'value'; field: string; part?: string };

export interface SearchEnquiry {
  about: 'search';
  field: string;
  wishes: Wishes;
  order?: Order;
  /** The one that is first in that order is wanted, or all of them, or else a few. */
  extent?: 'first' | 'all';
  /** The option that those found have to come before in that order. */
  than?: string;
  except?: string[];
  /** It asks after a taste, as "is there somewhere quiet?" does. A guide that covers it says more than a list. */
  isOfTaste?: boolean;
}

/** Of certain options: whether they meet some wishes, what they cost, how many they take. */
export interface OptionsEnquiry {
  about: 'options';
  field: string;
  ids: string[];
  wishes: Wishes;
  asks: ('price' | 'capacity' | 'availability')[];
}
