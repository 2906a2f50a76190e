import { unwrap } from '@/lib/core/refusal';
import { openDatabase } from '@/lib/server/database';
import { openStaff } from '@/lib/server/ops/staff';
import type { Settings } from '@/lib/server/settings/settings';
import { urlOf } from './serve';

/** Works beside a running server, or without one. */
export async function resetPassword(settings: Settings, email = ''): Promise<void> {
  const store = await openDatabase(settings, process.cwd());
  try {
    const staff = await openStaff(store.staff, settings);
    const members = await staff.list();
    if (members.length === 0)
      throw new Error('This database has no staff yet. `npm start` prints the link that creates the admin.');
    const member = members.find((each) => each.email === email.trim().toLowerCase());
    if (!member)
      throw new Error(
        `Usage: npm run reset-password -- <email>\nThe staff are: ${members.map((each) => each.email).join(', ')}`,
      );
    const link =
      (settings.publicUrl ?? urlOf(settings.host, settings.port)) +
      unwrap(await staff.resetPassword(member.id));
    console.log(`${member.name} is signed out, and sets a new password through this one-time link: ${link}`);
  } finally {
    await store.close();
  }
}
