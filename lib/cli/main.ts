import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { openProject } from './project';
import { EXIT } from './usage-error';

interface Options {
  /** Run before a server starts. A checkout builds itself then; an installed package comes built. */
  beforeServing?: () => void;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It has to be a whole number, 1 or more.');
  return Number(text);
}

/** The `throughline` command. Each command's code is loaded only when it runs. */
export async function main(args: string[], { beforeServing }: Options = {}): Promise<void> {
  const program = new Command('throughline')
    .description(
      'Build and serve conversational workflows: chat, live panels and an operators’ desk, from one file.',
    )
    .version(createRequire(import.meta.url)('throughline/package.json').version)
    .option('-C, --dir <folder>', 'the project’s folder, if not this one')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      'after',
      '\nA project has workflow.ts, or workflows/*/workflow.ts. With neither, the shipped samples run.\nSettings come from the environment and .env.\n\nExit codes: 0 done, 1 a check or the server failed, 2 bad arguments, settings or files.',
    )
    .exitOverride();
  const project = (isDev = false) => openProject({ dir: program.opts().dir, isDev });
  const verdict = (isGood: boolean) => {
    process.exitCode = isGood ? 0 : EXIT.found;
  };

  program
    .command('init')
    .description('write a workflow, a guide page and a scenario to start from')
    .argument('[folder]', 'created if need be')
    .option('--from <sample>', 'copy a shipped workflow instead')
    .action(async (folder, { from }) =>
      (await import('./commands/init')).init(folder ?? program.opts().dir ?? '.', from),
    );

  for (const [name, description] of [
    ['dev', 'serve, reload on save, and allow editing in /studio'],
    ['start', 'serve for real'],
  ] as const) {
    program
      .command(name)
      .description(description)
      .option('-p, --port <number>', 'overrides PORT')
      .action(async ({ port }) => {
        if (port !== undefined) process.env.PORT = port;
        const opened = project(name === 'dev');
        beforeServing?.();
        await (await import('./serve')).serve({ ...opened, isDev: name === 'dev' });
      });
  }

  program
    .command('check')
    .description('find mistakes in the definitions, each with its line')
    .option('--strict', 'fail on warnings too')
    .action(async (options) => verdict(await (await import('./commands/check')).check(project(), options)));

  program
    .command('test')
    .description('play scenarios, and list the fields and items that none covers')
    .argument('[files...]', 'each workflow’s scenarios/*.yaml by default')
    .option('-m, --match <text>', 'only those with this in their name', '')
    .option('-r, --repeat <times>', 'run each several times, and report pass^k', wholeNumber, 1)
    .action(async (files, options) =>
      verdict(await (await import('./scenarios/play-scenarios')).playScenarios(project(), files, options)),
    );

  program
    .command('rehearse')
    .description('show what the definitions would do to the stored conversations, changing nothing')
    .argument('[workflow]', 'an id; all by default')
    .option('--all', 'list every conversation, and not the first few of each finding')
    .option('--allow-lost', 'succeed even if answers lose their field')
    .action(async (id, options) =>
      verdict(await (await import('./commands/rehearse')).rehearseProject(project(), id, options)),
    );

  program
    .command('chat')
    .description('try a workflow in the terminal; nothing is stored or sent')
    .argument('[workflow]', 'an id; the first by default')
    .action(async (id) => (await import('./commands/chat')).chat(project(), id));

  program
    .command('scenario')
    .description('print a stored conversation as a scenario, with personal details replaced')
    .argument('<conversation>', 'its reference or id')
    .action(async (name) => (await import('./commands/scenario')).printScenario(project(), name));

  program
    .command('backup')
    .description('copy the database, while it is being served')
    .argument('[file]', 'a new file; one in backups/ beside the database by default')
    .action(async (file) => (await import('./commands/backup')).backUpProject(project(), file));

  program
    .command('restore')
    .description('put a backup in the database’s place, with the server stopped; the old file is kept')
    .argument('<file>')
    .action(async (file) => (await import('./commands/backup')).restoreProject(project(), file));

  program
    .command('reset-password')
    .description('print a one-time link by which a member of staff sets a new password')
    .argument('[email]', 'without one, the staff are listed')
    .action(async (email) => (await import('./commands/reset-password')).resetPassword(project(), email));

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has said what is wrong, or has shown the help that was asked for.
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT.usage);
    console.error(error instanceof Error ? error.message : error);
    process.exit(Object(error).name === 'UsageError' ? EXIT.usage : EXIT.found);
  }
}
