import { test as base, expect, running } from './support/fixtures';
import { emptyProject } from './support/project';

const test = base.extend({ project: running(emptyProject) });

test('init, check and test say what is wrong, and their exit codes tell a finding from a misuse', ({
  project,
}) => {
  expect(project.run(['init']).status).toBe(0);
  expect(project.run(['check'])).toEqual({ status: 0, output: '✓ repair: 6 fields, 3 items\n' });
  expect(project.run(['test'])).toMatchObject({
    status: 0,
    output: expect.stringContaining('every field and item is covered'),
  });

  project.edit('scenarios/first.yaml', 'job.size: large', 'job.size: small');
  expect(project.run(['test'])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/first.yaml:14\)\n +- expected "small"\n +\+ found +"large"/),
  });
  for (const [args, words] of [
    [['init'], 'exists already'],
    [['tset'], 'Did you mean test?'],
    [['test', 'none.yaml'], 'none.yaml: There is no such file'],
    [['rehearse'], 'There is no database'],
    [['chat', 'other'], 'There is: repair'],
    [['start', '--port', 'x'], 'PORT has to be a whole number'],
  ])
    expect(project.run(args), args.join(' ')).toMatchObject({
      status: 2,
      output: expect.stringContaining(words),
    });

  project.edit('workflow.ts', 'job.loan === true', 'job.laon === true');
  for (const args of [['check'], ['start', '--port', '0']])
    expect(project.run(args)).toMatchObject({
      status: 1,
      output: expect.stringMatching(/workflow.ts:\d+: error: .*"job.laon"/),
    });
});

test('a claim can be made in the terminal, and saved as a scenario that passes', ({ project }) => {
  project.run(['init', '--from', 'property-claim']);
  const lines = [
    'A pipe burst yesterday. Policy HP1234567.',
    '£900',
    'Dana Whitfield',
    'dana@example.com',
    '/allow',
    '/succeed',
    '/state',
    '/save new/mine.yaml',
    '/nonsense',
  ];
  const { status, output } = project.run(['chat'], { input: lines.join('\n') });
  expect(status).toBe(0);
  expect(output).toMatch(
    /\[Saved: Water.*\/allow or \/deny.*Which day suits you.*Assessor’s approval: confirmed.*Saved to new.mine.yaml.*\/quit/s,
  );
  expect(project.read('new/mine.yaml')).not.toContain('Whitfield');
  expect(project.run(['test', 'new/mine.yaml']).status).toBe(0);
});
