// The type checker runs this file: each expected error below has to be one.
import {
  type ConversationHandle,
  defineForms,
  defineWorkflow,
  type Engine,
  money,
  orNoPreference,
  type publicState,
  runnersFor,
  type Scope,
  type Setup,
  type TypesOf,
  unwrap,
  type Workflow,
  z,
} from 'throughline';
import { expectTypeOf } from 'vitest';
import { clinic } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';

const order = defineWorkflow({
  id: 'order',
  version: 1,
  title: 'Order',
  forms: {
    order: {
      title: 'Order',
      fields: {
        count: { schema: z.int(), label: 'Count' },
        size: { schema: orNoPreference(z.enum(['small', 'large'])), label: 'Size' },
        extras: { schema: z.array(z.enum(['bow', 'card'])).optional(), label: 'Extras' },
        budget: { schema: money(), label: 'Budget', when: ({ order }) => order.count === 2 },
      },
    },
  },
  goals: {
    basket: {
      title: 'Basket',
      items: {
        count: { title: 'Count', answers: ['order.count'] },
        terms: { title: 'Terms', when: ({ order }) => order.count === 2 },
      },
    },
  },
});

const club = defineWorkflow({
  id: 'club',
  version: 1,
  title: 'Club',
  forms: ({ facts }: Setup) =>
    defineForms({
      visit: {
        title: 'Visit',
        fields: { guests: { schema: z.int().max(facts.tier ? 9 : 2), label: 'Guests' } },
      },
    }),
  goals: ({ isReturning }) => ({
    visit: {
      title: 'Visit',
      items: { rules: { title: 'Rules' }, ...(!isReturning && { fee: { title: 'Fee' } }) },
    },
  }),
});

export async function writesAreChecked(engine: Engine) {
  const { forms, goals, chat, as } = unwrap(await engine.start(order));
  await forms.answer({ 'order.count': 3, 'order.size': 'no-preference' });
  await forms.add('order.extras', ['bow']);
  await forms.abandon('order');
  await goals.defer('basket.terms');
  await chat.say({ text: 'Two?', asks: ['order.count'], proposes: { 'order.count': 2 } });

  // @ts-expect-error: there is no such field
  await forms.answer({ 'order.count': 3, 'order.szie': 'small' });
  // @ts-expect-error: a count is never text
  await forms.answer({ 'order.count': 'three' });
  // @ts-expect-error: there is no such option
  await forms.answer({ 'order.size': 'huge' });
  // @ts-expect-error: there is no such entry
  await forms.add('order.extras', ['ribbon']);
  // @ts-expect-error: only a list has entries
  await forms.remove('order.count', [3]);
  // @ts-expect-error: there is no such field
  await forms.retract('order.cuont');
  // @ts-expect-error: there is no such field
  await forms.history('order.cuont');
  // @ts-expect-error: there is no such form
  await forms.start('basket');
  // @ts-expect-error: there is no such item
  await goals.complete('basket.trems');
  // @ts-expect-error: a field is not an item
  await goals.history('order.count');
  // @ts-expect-error: there is no such field
  await chat.say({ text: 'Two?', asks: ['order.cuont'] });
  // @ts-expect-error: another actor is held to the same types
  await as({ kind: 'operator' }).forms.answer({ 'order.count': 'three' });
}

export async function readsAreTyped(engine: Engine) {
  const trip = unwrap(await engine.open(order, 'id'));
  expectTypeOf(trip).toEqualTypeOf<ConversationHandle<TypesOf<typeof order>>>();
  const { fields, items, goals } = unwrap(await trip.state());
  expectTypeOf(fields['order.count']?.value).toEqualTypeOf<number | undefined>();
  expectTypeOf(fields['order.budget']?.value?.amount).toEqualTypeOf<number | undefined>();
  expectTypeOf<keyof typeof items>().toEqualTypeOf<'basket.count' | 'basket.terms'>();
  expectTypeOf<keyof typeof goals>().toEqualTypeOf<'basket'>();
  // @ts-expect-error: there is no such field
  fields['order.cuont'];

  const { state } = unwrap(await trip.send('A bow, please'));
  expectTypeOf(state.fields['order.extras']?.value).toEqualTypeOf<('bow' | 'card')[] | undefined>();
  expectTypeOf(unwrap(await trip.goals.defer('basket.terms'))).toEqualTypeOf(state);
  const [first] = unwrap(await trip.forms.history('order.size'));
  expectTypeOf(first?.value).toEqualTypeOf<'small' | 'large' | 'no-preference' | undefined>();
}

export async function shippedAndLazyWorkflowsAreTypedToo(engine: Engine) {
  expectTypeOf<TypesOf<typeof club>>().toEqualTypeOf<{
    fields: { 'visit.guests': number };
    items: 'visit.rules' | 'visit.fee';
  }>();
  const { forms } = unwrap(await engine.start(naivasha));
  await forms.answer({ 'trip.partySize': 3 });
  // @ts-expect-error: there is no such field
  await forms.answer({ 'trip.partySzie': 3 });
}

export async function untypedCodeTakesAnyAddress(engine: Engine, scope: Scope, address: string) {
  const loose: Workflow = order;
  const trip = unwrap(await engine.start(loose));
  await trip.forms.answer({ [address]: 3 });
  await trip.forms.add(address, ['bow']);
  await trip.goals.complete(address);
  expectTypeOf(unwrap(await trip.state())).toEqualTypeOf<ReturnType<typeof publicState>>();
  await runnersFor(engine.conversations, scope).forms.answer({ [address]: 3 });
}

export function anyTwoWorkflowsFitOneVariable() {
  let current = order;
  current = club;
  const list = [order];
  list.push(current, club);
  return new Map([
    ['order', order],
    ['club', club],
  ]);
}

export async function entriesAreTypedAndDerivedValuesCannotBeWritten(engine: Engine, id: string) {
  const { forms, state } = unwrap(await engine.start(naivasha));
  await forms.add('trip.guests', [{ name: 'Tom', age: 9 }]);
  await forms.answer({ 'trip.guests.1.age': 10, 'trip.guests.new.name': 'Ann', 'trip.guests.more': false });
  await forms.answer({ 'guest.email.none': true });
  await forms.set(`trip.guests.${id}.age`, 10);
  await forms.retract(`trip.guests.${id}`);
  const [first] = unwrap(await forms.history(`trip.guests.${id}.age`));
  expectTypeOf(first?.value).toEqualTypeOf<number | undefined>();
  const { fields } = unwrap(await state());
  expectTypeOf(fields['trip.guests.1.name']?.value).toEqualTypeOf<string | undefined>();
  expectTypeOf(fields['cost.total']?.value?.total.amount).toEqualTypeOf<number | undefined>();

  // @ts-expect-error: an age is never text
  await forms.answer({ 'trip.guests.1.age': 'nine' });
  // @ts-expect-error: an age is never text
  await forms.set(`trip.guests.${id}.age`, 'nine');
  // @ts-expect-error: a guest has no such value
  await forms.answer({ 'trip.guests.1.height': 120 });
  // @ts-expect-error: it is computed
  await forms.answer({ 'arrival.passengers': 2 });
  // @ts-expect-error: it is computed
  await forms.retract('cost.total');

  const visit = unwrap(await engine.start(clinic));
  await visit.forms.set('patient.spend', { amount: 5, currency: 'GBP' });
  await visit.forms.lookUpAgain('visit.cover');
  // @ts-expect-error: it is looked up
  await visit.forms.set('visit.cover', { plan: 'Gold', share: 1 });
}
