import { expect, test } from 'vitest';
import { pageOf, refusalOf, sectionsOf } from '@/lib/testing/sections';

test.each([
  ['a header', 'Question,Answer\nCards?,"Yes, all."\nDogs?,"No.\nSorry."'],
  ['no header', 'Cards?,"Yes, all."\nDogs?,"No.\nSorry."'],
  ['a header in other words', 'Topic,Text\nCards?,"Yes, all."\nDogs?,"No.\nSorry."'],
  ['semicolons', 'Cards?;Yes, all.\r\nDogs?;"No.\r\nSorry."\r\n'],
  ['tabs and numbered rows', '1\tCards?\tYes, all.\n2\tDogs?\t"No.\nSorry."'],
  [
    'a title and other columns',
    'Our FAQ;;\n;;\nANSWER;Owner;Question\nYes, all.;Jo;Cards?\n;Jo;Cats?\n"No.\nSorry.";;Dogs?',
  ],
])('each row of a sheet with %s is a section', async (_, text) => {
  expect(await sectionsOf('faq.csv', text)).toEqual([
    ['Cards?', 'Yes, all.'],
    ['Dogs?', 'No.  \nSorry.'],
  ]);
});

test('a first row of single words is an answer, unless it differs from the rest', async () => {
  expect(await sectionsOf('faq.csv', 'Parking,Free\nPets,Not allowed')).toEqual([
    ['Parking', 'Free'],
    ['Pets', 'Not allowed'],
  ]);
});

test('a column of keywords is kept for the search', async () => {
  const { passages } = await pageOf('faq.csv', 'Question,Answer,Keywords\nCards?,Yes,visa pay');
  expect(passages).toMatchObject([{ keywords: 'visa pay' }]);
});

test.each([
  ['Question,Answer\nCards?,Yes, all.', 'has too many cells in row 2'],
  ['Question,Answer,\nCards?,Yes,\n\n,No,', 'has an answer with no question in row 4'],
  ['Question,Answer\nCards?,"Yes\nDogs?,No', 'has a quotation mark out of place in row 2'],
  ['Answer\nYes\nFrom 2; or later\nNo', 'doesn’t show which column has the questions'],
  ['Question,Answer\n', 'has no question with an answer'],
  ['Name,Town,Room\nJo,Nakuru,Double', 'doesn’t show which column has the questions'],
])('a sheet that would be misread is refused: %j', async (text, cause) => {
  expect(await refusalOf('faq.csv', text)).toContain(`faq.csv ${cause}`);
});
