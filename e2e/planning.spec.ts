import { expect, REFERENCE, test } from './support/fixtures';

test.beforeEach(({ trip }) => trip.open());

test('the reference conversation answers first, saves with quotes, and asks one thing', async ({
  trip,
  page,
}) => {
  const reply = await trip.say(REFERENCE);
  await expect(reply).toHaveText(
    /^Concierge: For somewhere quiet.*Guide: Where to stay.*Which day do you leave\?$/s,
  );
  await expect(trip.receipts).toHaveText(
    /Saved: Fri \d+ \w+ · 3 people · Quiet Pencilled in: Transfer wanted Undo/,
  );
  await expect(trip.answer('Party size')).toContainText('3 people');
  await expect(trip.answer('Airport transfer')).toContainText('Add');
  await expect(trip.fact('Transfer wanted')).toHaveText(/Pencilled in.*we'll probably need a transfer/);
  await expect(page.getByText('Replies come from the built-in model.')).toBeVisible();
  for (const name of ['Checklist', 'Form steps', 'Held answers', 'Facts and provenance']) {
    await expect(page.getByRole('heading', { name })).toBeInViewport();
  }

  const opened = page.context().waitForEvent('page');
  await reply.getByRole('link').click();
  await expect((await opened).getByRole('heading', { level: 1 })).toHaveText('Where to stay');
});

test('a trip reaches ready by chips, a date picker and cards, and is listed on the welcome page', async ({
  trip,
  page,
}) => {
  await page.getByRole('button', { name: /Can children cycle/ }).click();
  await page.getByRole('group').getByLabel('Arrival date').fill('2099-03-06');
  await trip.control('Save').click();
  for (const choice of ['Sun 8 Mar', '2 people', 'Quiet', 'Cottage', /^Papyrus Cottage.*jetty/, /^No$/]) {
    await trip.control(choice).click();
  }
  await expect(trip.replies.last()).toContainText('What name');
  await trip.say('Amina Wekesa');
  await expect(await trip.say('amina@example.com')).toContainText('That’s everything I need');
  await expect(page.getByRole('banner')).toContainText('Ready');

  await page.getByRole('link', { name: 'Throughline' }).click();
  await page.getByRole('link', { name: /Fri 6 Mar 2099 · 2 people · Papyrus Cottage/ }).click();
  await expect(trip.answer('Email')).toContainText('amina@example.com');
});

test('driving holds the flight number, and switching back restores it', async ({ trip }) => {
  await trip.say('We need a transfer, our flight is KQ 101');
  await expect(trip.answer('Flight number')).toContainText('KQ101');
  await trip.say('Actually we’ll drive');
  await expect(trip.held('Flight number')).toHaveText(/KQ101.*Held: kept in case you need a transfer/);
  await expect(trip.answer('Flight number')).toHaveCount(0);
  await trip.say('Sorry, we do want the transfer after all');
  await expect(trip.answer('Flight number')).toContainText('KQ101');
  await expect(trip.held('Flight number')).toHaveCount(0);
});

test('later is a follow-up, and no is declined', async ({ trip }) => {
  await trip.say('We need a transfer');
  await trip.say("I'll send my flight number later");
  await expect(trip.item('Flight details')).toContainText('Later');
  await expect(trip.followUp).toContainText('Flight details');
  await trip.say("We don't want a transfer");
  await expect(trip.item('Airport transfer')).toContainText('Declined');
  await expect(trip.item('Flight details')).toContainText('Not needed');
  await expect(trip.followUp).toHaveCount(0);

  await trip.control('Later').click();
  await expect(trip.item('Dates')).toContainText('Later');
  await trip.control('No thanks').click();
  await expect(trip.item('Party size')).toContainText('Declined');
});

test('a work trip revises the checklist and keeps progress', async ({ trip }) => {
  await trip.say('Three of us, and we are driving');
  await expect(trip.item('Invoice details')).toHaveCount(0);
  await trip.say('This is a work trip. The company is Tamarind Ridge');
  await expect(trip.item('Invoice details')).toContainText('Done');
  await expect(trip.item('Meeting room')).toContainText('To do');
  await expect(trip.item('Party size')).toContainText('Done');
  await trip.say('Change of plan, it’s a holiday');
  await expect(trip.item('Invoice details')).toHaveCount(0);
  await expect(trip.held('Company')).toContainText('Tamarind Ridge');
});

test('a receipt undoes and redoes all that its message changed, once for a double click', async ({
  trip,
}) => {
  await trip.say(REFERENCE);
  await trip.receipts.getByRole('button', { name: 'Undo' }).dblclick({ delay: 150 });
  await expect(trip.answer('Party size')).toContainText('Add');
  await expect(trip.fact(/./)).toHaveCount(0);
  await trip.receipts.getByRole('button', { name: 'Redo' }).click();
  await expect(trip.answer('Atmosphere')).toContainText('Quiet');
  await expect(trip.fact(/./)).toHaveCount(2);
});

test('a value opens its story, where it is edited, undone, redone and retracted', async ({ trip, page }) => {
  const { story } = trip;
  const press = (name) => story.getByRole('button', { name, exact: true }).click();
  await trip.say(REFERENCE);
  await trip.answer('Party size').click();
  await expect(page.locator('mark')).toHaveText('three of us');
  await expect(story).toHaveText(
    /“three of us”You, in the chat · .*\d\d:\d\d.*The checklist item “Party size”/,
  );

  await story.getByLabel('Party size').fill('41');
  await press('Save');
  await expect(story.getByRole('alert')).toHaveText('The party size can be at most 40.');
  await story.getByLabel('Party size').fill('7');
  await press('Save');
  await expect(story).toHaveText(/History7 people You, by editing it.*3 people from “three of us”/);
  for (const [action, shown] of [
    ['Undo', '3 people'],
    ['Redo', '7 people'],
    ['Retract', 'Add'],
  ]) {
    await press(action);
    await expect(trip.answer('Party size')).toContainText(shown);
  }
  await expect(trip.item('Party size')).toContainText('To do');
});

test('an item is deferred, declined and reopened in its story', async ({ trip }) => {
  await trip.say('Hello');
  await trip.item('Choice of property').click();
  for (const [action, shown] of [
    ['Do this later', 'Later'],
    ['Decline', 'Declined'],
    ['Reopen', 'To do'],
  ]) {
    await trip.story.getByRole('button', { name: action }).click();
    await expect(trip.item('Choice of property')).toContainText(shown);
  }
  await trip.item('Contact details').click();
  await expect(trip.story).toContainText('We do need a name and an email');
  await expect(trip.story.getByRole('button', { name: 'Decline' })).toHaveCount(0);
});

test('a story finds its words far back in a long chat', async ({ trip, page, api }) => {
  await trip.say('There are three of us');
  for (let turn = 0; turn < 80; turn++)
    await api('POST', `/conversations/${trip.id()}/messages`, { id: `${turn}`, text: 'thanks' });
  await trip.open(page.url());
  await expect(page.getByText('There are three of us')).toHaveCount(0);
  await trip.answer('Party size').click();
  await expect(page.locator('mark')).toBeInViewport();
});

test('a reload keeps a half-typed message, and going back shows the trip as it now is', async ({
  trip,
  page,
}) => {
  await trip.say('Hello');
  await trip.say('There are three of us');
  await page.goBack();
  await page.getByRole('link', { name: /3 people/ }).click();
  await expect(trip.replies).toHaveCount(2);
  await trip.box.fill('We arrive on');
  await page.reload();
  await expect(trip.box).toHaveValue('We arrive on');
});

test('markup in a message stays text everywhere', async ({ trip, page }) => {
  const company = '<img src=x onerror=alert(1)> *Acme* Ltd';
  await trip.say('This is a work trip');
  await expect(await trip.say(`The company is A ${company}`)).toContainText(company);
  await expect(trip.answer('Company')).toContainText(company);
  await expect(page.locator('main img, main em')).toHaveCount(0);
});

test('an empty or oversized message is refused, and stays in the box', async ({ trip, page }) => {
  const alert = page.getByRole('main').getByRole('alert');
  await trip.send('   ');
  await expect(alert).toHaveText('The message is empty.');
  await trip.send('a'.repeat(10_001));
  await expect(alert).toHaveText('The message has 10,001 characters, and the limit is 10,000.');
  expect(await trip.box.inputValue()).toHaveLength(10_001);
  await page.reload();
  await expect(page.getByText('None yet.')).toBeVisible();
});
