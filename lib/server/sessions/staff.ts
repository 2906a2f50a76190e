import { randomBytes } from 'node:crypto';
import { betterAuth } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { nextCookies } from 'better-auth/next-js';
import type { LibsqlStore } from '@/db/libsql-store';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { Rates } from '@/lib/server/rates';
import type { Settings } from '@/lib/server/settings/settings';
import { digestOf } from '@/lib/store/identifiers';
import { Guesses } from './guesses';
import { type Member, PASSWORD_LENGTH, type Role } from './members';

const DAY_SECONDS = 24 * 60 * 60;
const SESSION_DAYS = 7;
const LINK_DAYS = 3;
/** What a link is for, where that is no member yet. */
const FIRST_ADMIN = 'first-admin';
const USED_LINK = refused('not-found', 'This link has been used, or has expired.');
const NO_MEMBER = refused('not-found', 'There is no such member of staff.');
const TAKEN = refused('invalid-value', 'Someone on the staff has that email already.');

/**
 * Accounts and sessions. better-auth's HTTP routes are not mounted, so nobody can sign up: every
 * password is set through a one-time link, from the terminal or from an admin.
 */
export async function openStaff(
  store: Pick<LibsqlStore, 'staff' | 'rateLimits'>,
  { publicUrl, authSecret }: Pick<Settings, 'publicUrl' | 'authSecret'>,
) {
  const database = store.staff;
  const auth = betterAuth({
    database: drizzleAdapter(database.db, { provider: 'sqlite', schema: database.schema }),
    secret: authSecret ?? (await database.secret('auth')),
    // With no routes, its one use is to decide whether the cookie is Secure.
    baseURL: publicUrl ?? 'http://localhost',
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: { additionalFields: { role: { type: 'string', input: false } } },
    session: { expiresIn: SESSION_DAYS * DAY_SECONDS, disableSessionRefresh: true },
    advanced: { cookiePrefix: 'throughline_staff' },
    telemetry: { enabled: false },
    logger: { disabled: true },
    plugins: [nextCookies()],
  });
  const { internalAdapter: accounts, adapter, password: passwords } = await auth.$context;
  const guesses = new Guesses(await Rates.open(store, { authSecret }));

  const memberOf = ({ id, name, email, role }: Omit<Member, 'role'> & { role?: unknown }): Member => ({
    id,
    name,
    email,
    role: role === 'admin' ? 'admin' : 'operator',
  });
  const list = async () =>
    (await accounts.listUsers(1000, 0, { field: 'name', direction: 'asc' })).map(memberOf);
  const hasAdmin = async () => (await list()).some(({ role }) => role === 'admin');
  const dropLinks = (value: string) =>
    adapter.deleteMany({ model: 'verification', where: [{ field: 'value', value }] });

  async function linkFor(value: string): Promise<string> {
    const token = randomBytes(24).toString('base64url');
    const expiresAt = new Date(Date.now() + LINK_DAYS * DAY_SECONDS * 1000);
    await accounts.createVerificationValue({ identifier: digestOf(token), value, expiresAt });
    return `/ops/join/${token}`;
  }

  /** Undefined if the link is spent. With no `member`, it creates the first admin. */
  async function readLink(token: string): Promise<{ member?: Member } | undefined> {
    const link = await accounts.findVerificationValue(digestOf(token));
    if (!link || link.expiresAt < new Date()) return undefined;
    if (link.value === FIRST_ADMIN) return (await hasAdmin()) ? undefined : {};
    const user = await accounts.findUserById(link.value);
    return user ? { member: memberOf(user) } : undefined;
  }

  const create = (member: Omit<Member, 'id'>) =>
    accounts.createUser({ ...member, emailVerified: false }, { method: 'admin' });

  return {
    list,
    hasAdmin,
    readLink,

    async current(headers: Headers): Promise<Member | undefined> {
      const session = await auth.api.getSession({ headers });
      return session ? memberOf(session.user) : undefined;
    },

    signIn: (body: { email: string; password: string }, headers: Headers) =>
      guesses.check(body.email, headers, 'That email and password don’t match.', () =>
        auth.api.signInEmail({ body, headers }),
      ),

    signOut: (headers: Headers) => auth.api.signOut({ headers }),

    changePassword: (
      { email }: Member,
      body: { currentPassword: string; newPassword: string },
      headers: Headers,
    ) =>
      guesses.check(email, headers, 'That is not your current password.', async () => {
        await auth.api.changePassword({ body, headers });
        // Its own `revokeOtherSessions` replaces this session too, and the page would be drawn again as signed out.
        return auth.api.revokeOtherSessions({ headers });
      }),

    /** Undefined once there is an admin. */
    firstAdminLink: async () => ((await hasAdmin()) ? undefined : linkFor(FIRST_ADMIN)),

    /** Spends a link. `person` counts only for the first admin. */
    async join(
      token: string,
      password: string,
      person: Pick<Member, 'name' | 'email'>,
    ): Promise<Result<Member>> {
      const link = await readLink(token);
      if (link && !link.member && (await accounts.findUserByEmail(person.email))) return TAKEN;
      const hash = link && (await passwords.hash(password));
      if (!link || !(await accounts.consumeVerificationValue(digestOf(token)))) return USED_LINK;
      const member = link.member ?? memberOf(await create({ ...person, role: 'admin' }));
      await dropLinks(FIRST_ADMIN);
      await accounts.linkAccount({
        userId: member.id,
        accountId: member.id,
        providerId: 'credential',
        password: hash,
      });
      await guesses.forgive(member.email);
      return ok(member);
    },

    /** Returns the path of the link by which they set their password. */
    async add(member: Omit<Member, 'id'>): Promise<Result<string>> {
      return (await accounts.findUserByEmail(member.email))
        ? TAKEN
        : ok(await linkFor((await create(member)).id));
    },

    /** Ends their password, sessions and earlier links, and returns the path of a new link. */
    async resetPassword(id: string): Promise<Result<string>> {
      if (!(await accounts.findUserById(id))) return NO_MEMBER;
      await accounts.deleteAccounts(id);
      await accounts.deleteUserSessions(id);
      await dropLinks(id);
      return ok(await linkFor(id));
    },

    async setRole(id: string, role: Role): Promise<Result<undefined>> {
      return (await accounts.updateUser(id, { role })) ? ok(undefined) : NO_MEMBER;
    },

    async remove(id: string): Promise<Result<undefined>> {
      await accounts.deleteUser(id);
      await dropLinks(id);
      return ok(undefined);
    },
  };
}
