import { needDatabase, type Project } from '@/lib/cli/project';
import { UsageError } from '@/lib/cli/usage-error';
import { unwrap } from '@/lib/core/base/refusal';
import { openDatabase } from '@/lib/server/database';
import { openStaff } from '@/lib/server/sessions/staff';
import { siteUrlOf } from '@/lib/server/settings/site-url';

/** Works beside a running server, or without one. */
export async function resetPassword({ settings, places }: Project, email = ''): Promise<void> {
  needDatabase(settings);
  const store = await openDatabase(settings, places.home);
  try {
    const staff = await openStaff(store, settings);
    const members = await staff.list();
    if (members.length === 0)
      throw new UsageError(
        'This database has no staff yet. Starting the server prints the link that creates the admin.',
      );
    const member = members.find((each) => each.email === email.trim().toLowerCase());
    if (!member)
      throw new UsageError(
        `Give the email of one of the staff: ${members.map((each) => each.email).join(', ')}`,
      );
    const link = siteUrlOf(settings) + unwrap(await staff.resetPassword(member.id));
    console.log(`${member.name} is signed out, and sets a new password through this one-time link: ${link}`);
  } finally {
    await store.close();
  }
}
