import { describe, expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofType } from '@/lib/core/events';
import { relayMessage } from '@/lib/engine/handle';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk } from '@/lib/testing/desk';
import { payroll, SSN } from '@/lib/testing/payroll';
import { conversationView } from '@/lib/traveler/views';
import { hiddenAt } from './reveal';

const lastMessage = async (chat) =>
  ofType(await chat.store.log.read(chat.id), 'message-received').at(-1).text;
const whole = async (chat, address = 'you.ssn') => hiddenAt(await chat.load(), address);

async function askedForNumber() {
  const chat = await begin(payroll);
  expect((await chat.say('I am Ann Lee')).question).toMatchObject({ fields: ['you.ssn'], sensitive: true });
  return chat;
}

const SPELLINGS = [
  SSN,
  '536904718',
  '536 90 4718',
  '5369 04718',
  '536.90.4718',
  '536 – 90 – 4718',
  '536\n90\n4718',
  '5 3 6 9 0 4 7 1 8',
  '５３６－９０－４７１８',
  '٥٣٦٩٠٤٧١٨',
  'five three six, nine oh, four seven one eight',
];

describe('a value that is typed into the chat', () => {
  test.each(SPELLINGS)('is masked and saved where it was asked for: %j', async (typed) => {
    const chat = await askedForNumber();
    const { reply } = await chat.say(`it is ${typed} thanks`);
    expect(await lastMessage(chat)).toMatch(/^it is [•\s]+ thanks$/);
    expect(await whole(chat)).toBe(SSN);
    expect(reply).toMatch(/^I’ve saved the social security number.*Any medical conditions\?$/s);
    expect(reply).not.toMatch(/haven’t saved|didn’t follow/);
  });

  test.each(SPELLINGS)(
    'is masked where it was not, and the traveler is sent to its box: %j',
    async (typed) => {
      const chat = await begin(payroll);
      const { reply } = await chat.say(`My wife has ${typed}, by the way`);
      expect(await lastMessage(chat)).toMatch(/^My wife has [•\s]+, by the way$/);
      expect(await whole(chat)).toBeUndefined();
      expect(reply).toMatch(/haven’t saved it.*its own box/);
    },
  );

  test('is saved unasked where the message names it, and the rest of the message counts', async () => {
    const chat = await begin(payroll);
    const { fields } = await chat.say(
      'I am Ann Lee, my social security number is 536904718 and I was born on 3 May 1980',
    );
    expect(await lastMessage(chat)).not.toMatch(/\d|May/);
    expect([fields['you.name'].value, await whole(chat), await whole(chat, 'you.born')]).toEqual([
      'Ann Lee',
      SSN,
      '1980-05-03',
    ]);
  });

  test.each([
    ['536-90-471', 'is not nine digits'],
    ['000-90-4718', 'was never issued'],
    ['not 536-90-4718', 'its own box, below'],
    ['536-90-4718 or 536-90-4719', 'its own box, below'],
  ])('is masked and not saved if it is wrong or in doubt: %s', async (typed, told) => {
    const chat = await askedForNumber();
    const { reply } = await chat.say(typed);
    expect(reply).toContain(told);
    expect(JSON.stringify(await chat.store.log.read(chat.id))).not.toMatch(/90-471/);
  });

  test('never replaces an answer unasked', async () => {
    const chat = await askedForNumber();
    await chat.say(SSN);
    expect((await chat.say('my ssn is 536-90-4719')).reply).toContain(
      'choose “Social security number” in the panels',
    );
    expect(await whole(chat)).toBe(SSN);
  });

  test('is not pinned', async () => {
    const chat = await begin(payroll);
    expect((await chat.say(`Remember that my ssn is ${SSN}`)).reply).not.toContain('I’ll remember');
  });

  test('is told of beside the message while staff are answering', async () => {
    const chat = await begin(payroll);
    await atDesk(chat, ASHA)({ type: 'take-over' });
    await chat.say(`Here you go: ${SSN}`);
    const { exchanges } = await conversationView(chat.conversations, await chat.load());
    expect(exchanges.at(-1)).toMatchObject({
      message: { text: 'Here you go: •••••••••••' },
      notice: expect.stringContaining('haven’t saved it'),
    });
  });
});

test.each(['why do you need that?', 'later', 'call me on +254 712 345 678', 'my phone is +1 415 555 0123'])(
  'other words stay as they are: %s',
  async (text) => {
    const chat = await askedForNumber();
    await chat.say(text);
    expect(await lastMessage(chat)).toBe(text);
  },
);

test('a channel with only text gives each value as a message, free text too', async () => {
  const chat = await begin(payroll);
  const send = async (text) => (await relayMessage(chat, chat.id, { text })).value;
  expect((await send(`I am Ann Lee. ${SSN}`)).reply).toContain('send it by itself when I ask');
  expect((await send('536904718')).receipt).toEqual([
    { verb: 'Saved', parts: ['Social security number: ••••••'] },
  ]);
  await send('asthma and gout');
  expect(await whole(chat, 'family.health')).toBe('asthma and gout');
  expect(await lastMessage(chat)).toBe('•••••• ••• ••••');
});

test('“undo” is no answer to a sensitive question', async () => {
  const chat = await askedForNumber();
  await chat.say(SSN);
  await chat.say('undo');
  expect([await whole(chat), await whole(chat, 'family.health')]).toEqual([undefined, undefined]);
});

const asking = (pattern) =>
  defineWorkflow({
    id: 'codes',
    version: 1,
    title: 'Codes',
    forms: {
      a: {
        title: 'A',
        fields: {
          secret: { schema: z.string().regex(pattern), label: 'Secret', sensitive: true },
          routing: { schema: z.string().regex(/^\d{9}$/), label: 'Routing number' },
        },
      },
    },
  });

test.each([
  [/^(?!000)\d{3}[- ]\d{2}[- ]\d{4}$/, '536904718', SSN],
  [/^(\d{4} ){3}\d{4}$/, '4111-1111-1111-1234', '4111 1111 1111 1234'],
  [/^[A-Z]{2}\d{6}[A-D]$/, 'qq 12 34 56 c', 'QQ123456C'],
  [/^GB\d{2}[A-Z]{4}\d{14}$/, 'GB29 NWBK 6016 1331 9268 19', 'GB29NWBK60161331926819'],
  [/^[A-Z0-9]{6,9}$/, 'it is 5331 7782', '53317782'],
  [/^\d{4}$/, '48 21', '4821'],
])('any pattern is met in any spacing: %s', async (pattern, typed, stored) => {
  const chat = await begin(asking(pattern));
  await chat.say('hello');
  await chat.say(typed);
  expect(await whole(chat, 'a.secret')).toBe(stored);
  expect(await lastMessage(chat)).not.toMatch(/\d/);
});

test('a number that another field asked for is that field’s', async () => {
  const chat = await begin(asking(/^\d{3}-\d{2}-\d{4}$/));
  await chat.tap({ type: 'answer', field: 'a.secret', text: SSN });
  expect((await chat.say('021000021')).fields['a.routing'].value).toBe('021000021');
});

test('a message of nothing but digits is masked throughout', async () => {
  const chat = await begin(payroll);
  await chat.say('1 2 3 4 5 6 7 8 9 '.repeat(220));
  expect(await lastMessage(chat)).not.toMatch(/\d/);
});

test('an everyday word stays usable after it has been a sensitive answer', async () => {
  const chat = await begin(payroll);
  await chat.tap({ type: 'answer', field: 'family.health', text: 'None' });
  await chat.say('I am Ann Lee, and none of this is urgent');
  expect(await lastMessage(chat)).toBe('I am Ann Lee, and none of this is urgent');
});

test('a new entry’s value is masked, asked for again, and then saved', async () => {
  const chat = await begin(payroll);
  await chat.tap({ type: 'answer', field: 'family.children.more', text: 'yes' });
  await chat.say('Tom, 611-27-3905');
  expect(await lastMessage(chat)).toBe('Tom, •••••••••••');
  expect((await chat.state()).asking).toBe('family.children.1.ssn');
  await chat.say('611273905');
  expect(await whole(chat, 'family.children.1.ssn')).toBe('611-27-3905');
});

test('a value given before its form starts waits under its seal, for a yes', async () => {
  const secret = { schema: z.string().regex(/^\d{9}$/), label: 'Tax number', sensitive: true };
  const forms = {
    a: { title: 'A', fields: { email: { schema: z.email(), label: 'Email' } } },
    b: { title: 'B', starts: ({ a }) => a.email !== undefined, fields: { secret } },
  };
  const chat = await begin(defineWorkflow({ id: 'later', version: 1, title: 'Later', forms }));
  await chat.say('My tax number is 536 90 4718');
  expect((await chat.say('ann@example.com')).reply).toContain('Shall I put down •••••• as the tax number?');
  expect((await chat.say('yes')).ready).toBe(true);
  expect(await whole(chat, 'b.secret')).toBe('536904718');
});

describe('beside a licence number', () => {
  const LICENCE = 'MORGA753116SM9IJ';
  const licence = {
    schema: z.string().regex(/^[A-Z9]{5}\d{6}[A-Z9]{2}\d[A-Z]{2}$/),
    label: 'Licence',
    sensitive: true,
  };
  const fields = { people: { schema: z.int(), kind: 'headcount', label: 'People' }, licence };
  const hire = defineWorkflow({
    id: 'hire',
    version: 1,
    title: 'Hire',
    forms: { hire: { title: 'Hire', fields } },
  });
  async function relayed(...texts) {
    const chat = await begin(hire);
    const replies = [];
    for (const text of texts) replies.push((await relayMessage(chat, chat.id, { text })).value.reply);
    return {
      reply: replies.at(-1),
      stored: await lastMessage(chat),
      saved: await whole(chat, 'hire.licence'),
    };
  }

  test.each([
    'we’ve broken down on the A66, call me on 07400 123456',
    'get someone to ring me on 07400 123456',
  ])('a road and a number to ring stay readable: %s', async (text) =>
    expect((await relayed('two of us', text)).stored).toBe(text),
  );

  test('someone else’s is masked, and not saved', async () => {
    const { stored, saved } = await relayed('two of us', `my wife will drive too, her licence is ${LICENCE}`);
    expect([stored.includes('753116'), saved]).toEqual([false, undefined]);
  });

  test('one that is mistyped is masked, even unasked and unnamed', async () => {
    expect((await relayed('dl is M0RGA753116SM9IJ')).stored).toMatch(/^dl is •+$/);
  });

  test('a channel with only text is told how to change it, and that works', async () => {
    const start = ['two of us', LICENCE, 'oops, licence should be MORGA753116SM9IK'];
    const [, words] = /say “(.*?)”/.exec((await relayed(...start)).reply);
    expect((await relayed(...start, words, 'MORGA753116SM9IK')).saved).toBe('MORGA753116SM9IK');
  });
});
