import { expect, test } from 'vitest';
import { pageOf, sectionsOf } from '@/lib/testing/sections';

test('only what a page says is read', async () => {
  const page = `<title>Boats | Lodge</title><style>p{}</style><header><a href="/">Lodge</a><h1>Boats</h1></header>
    <nav><h2>Menu</h2>Home</nav><div class="cookie-banner">Cookies</div>
    <h2>Fares <a href="#fares">#</a></h2><script>alert(1)</script><!-- note --><p hidden>Old</p>
    <p>Ten, <b>in cash</b>.<img src="x" alt="A boat"> <a href="javascript:x()">Ask us</a>.</p><button>Book</button>
    <ul><li>Hat</li><li>Water</li></ul><footer>© Lodge</footer>`;
  expect(await pageOf('a.html', page)).toMatchObject({
    title: 'Boats',
    passages: [{ heading: 'Fares', keywords: '', text: 'Ten, **in cash**. Ask us.\n\n- Hat\n- Water' }],
  });
});

test.each([
  '<details><summary>Cards</summary>Yes.</details>',
  '<dl><dt>Cards</dt><dd>Yes.</dd></dl>',
  '<h3><button aria-controls="a">Cards</button></h3><div id="a" hidden>Yes.</div>',
  '<ul><li><button aria-expanded="false">Cards</button><div>Yes.</div></li></ul>',
  '<p><strong>Cards:</strong><br>Yes.</p>',
  '<form><table><tr><td><h2>Cards</h2><p>Yes.</p></td></tr></table></form>',
])('a question is a heading, however the page marks it: %s', async (html) => {
  expect(await sectionsOf('a.htm', `<h1>FAQ</h1>${html}`)).toEqual([['Cards', 'Yes.']]);
});

test('a table of questions is a section for each, and a cell’s paragraphs stay apart', async () => {
  const table =
    '<table><tr><th>Ask<th>Reply<tr><td>Cards?<td><p>Yes.</p><p>All.</p><tr><td>Dogs?<td>No.</table>';
  expect(await sectionsOf('a.html', table)).toEqual([
    ['Cards?', 'Yes. All.'],
    ['Dogs?', 'No.'],
  ]);
});

test('a page with no main heading takes its tab’s title', async () => {
  expect((await pageOf('a.html', '<title>Lodge</title><h2>A</h2>a<h2>B</h2>b')).title).toBe('Lodge');
});
