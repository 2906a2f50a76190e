import { apiOf, test as base, conversationOn, expect, running, withServer } from './support/fixtures';
import { startSupplier } from './support/supplier';

const test = base.extend({ supplier: running(startSupplier) });

const STAY = { 'trip.arrivalDate': '2099-03-12', 'trip.departureDate': '2099-03-14', 'trip.partySize': 4 };

async function hostOn(api) {
  const trip = await conversationOn(api);
  return { ...trip, post: (path, body?) => api('POST', `/conversations/${trip.id}/${path}`, body) };
}

test('a host adds, changes and removes entries, and a repeat changes nothing', async ({ api }) => {
  const { post, state } = await hostOn(api);
  const guests = async () => (await state()).fields['trip.guests'].value;
  const add = {
    id: 'a',
    mode: 'add',
    answers: { 'trip.guests': [{ name: 'Tom', age: 9 }, { name: 'Lucy' }] },
  };
  const { body } = await post('answers', add);
  expect(body.fields['trip.guests'].entries).toEqual(['1', '2']);
  await post('answers', { id: 'b', answers: { 'trip.guests.1.age': 10 } });
  const repeated = [
    ['answers', add],
    ['answers/trip.guests.2/confirm', { id: 'c' }],
    ['answers/trip.guests.2/retract', { id: 'd' }],
  ];
  for (const [path, input] of [...repeated, ...repeated])
    expect((await post(path, input)).status, path).toBe(200);
  expect(await guests()).toEqual([{ name: 'Tom', age: 10 }]);

  const before = await state();
  for (const [path, input, status, code, words] of [
    ['answers', { answers: { 'trip.guests.1.age': 11 }, basedOn: body.version }, 409, 'stale', 'changed'],
    [
      'answers',
      { answers: { 'trip.partySize': 3, 'trip.guests.1.age': 'ten' } },
      400,
      'invalid-value',
      'trip.guests.1.age',
    ],
    ['answers', { answers: { 'trip.guests.2.age': 7 } }, 400, 'unknown-target', 'trip.guests.1'],
    ['answers', { answers: { 'arrival.passengers': 1 } }, 400, 'policy', 'worked out'],
    [
      'answers',
      { answers: { 'trip.partySize': 3 }, mode: 'remove' },
      400,
      'invalid-request',
      'Expected a list',
    ],
    ['answers', { answers: {} }, 400, 'invalid-request', 'at least one'],
    ['answers', { answers: { 'trip.partySize': null } }, 400, 'invalid-value', 'trip.partySize'],
    ['answers/cost.total/retract', {}, 400, 'policy', 'worked out'],
    ['answers/cost.total/confirm', {}, 400, 'policy', 'derived'],
    ['answers/trip.partySize/confirm', {}, 400, 'not-possible', 'no value'],
    ['answers/constructor/confirm', {}, 400, 'unknown-target', 'no field'],
    ['look-ups/trip.partySize/retry', {}, 400, 'unknown-target', 'no look-up'],
  ])
    expect(await post(path, { id: 'bad', ...input })).toMatchObject({
      status,
      body: { error: { code, message: expect.stringContaining(words) } },
    });
  expect(await state()).toEqual(before);
  await post('answers/trip.guests/retract', { id: 'e' });
  expect(await guests()).toBeUndefined();
});

test('an offer says what each option doesn’t meet', async ({ api }) => {
  const { post } = await hostOn(api);
  const wishes = {
    'stay.atmosphere': 'quiet',
    'stay.kind': 'lodge',
    'stay.budget': { amount: 8000, currency: 'KES' },
  };
  const { question } = (await post('answers', { id: 'a', answers: { ...STAY, ...wishes } })).body;
  expect(question.choices[1]).toMatchObject({
    text: 'Colobus Hollow Camp',
    picture: '/pictures/naivasha/colobus-camp.svg',
    unmet: expect.arrayContaining([expect.stringContaining('over the budget')]),
  });
});

test('a look-up runs again when the host asks', async ({ api }) => {
  const { id } = (await api('POST', '/conversations', { workflow: 'property-claim' })).body;
  const post = (path, body?) => api('POST', `/conversations/${id}/${path}`, body);
  const lookUp = async () => (await api('GET', `/conversations/${id}`)).body.fields['cover.terms']?.lookUp;
  await post('answers', { id: 'a', answers: { 'loss.policy': 'HP1234567' } });
  await expect.poll(async () => (await lookUp())?.at).toBeDefined();
  const { at } = await lookUp();
  expect((await post('look-ups/cover.terms/retry')).status).toBe(200);
  await expect.poll(async () => (await lookUp()).at > at).toBe(true);
});

test('the stay and each further flight go to the supplier, which confirms each by itself', ({ supplier }) =>
  withServer(supplier.settings, async (server) => {
    const { post, state } = await hostOn(apiOf(server));
    const flight = (number) => ({ number, day: '2099-03-12', time: '21:00', passengers: 1 });
    const answers = {
      ...STAY,
      'trip.guests': [{ name: 'Tom', age: 9 }],
      'stay.property': 'papyrusCottage',
      'stay.book': true,
      'arrival.needsTransfer': true,
      'arrival.flights': [flight('BA65'), flight('EK719')],
    };
    const { approvals } = (await post('answers', { id: 'a', answers })).body;
    for (const [index, key] of ['bookFurtherTransfer.2', 'bookStay'].entries()) {
      await post(`approvals/${approvals.find(({ action }) => action === key).id}`, { granted: true });
      await expect.poll(() => supplier.calls.length).toBe(index + 1);
      const answered = await fetch(
        `${server.url}/api/webhooks/supplier`,
        supplier.answer('success', `Ref ${index}`),
      );
      expect(answered.status).toBe(200);
    }
    expect(supplier.calls.map(({ data }) => data)).toMatchObject([
      {
        action: 'bookFurtherTransfer',
        entry: '2',
        tag: 'transfer',
        inputs: { 'arrival.flights.number': 'EK719' },
      },
      {
        action: 'bookStay',
        tag: 'stay',
        inputs: {
          'trip.guests': [{ name: 'Tom', age: 9 }],
          'stay.quote': { total: { amount: 28_000, currency: 'KES' } },
        },
      },
    ]);
    expect((await state()).items).toMatchObject({
      'arrival.further.1': { status: 'pending' },
      'arrival.further.2': { status: 'done' },
      'booking.stay': { status: 'done' },
    });
  }));
