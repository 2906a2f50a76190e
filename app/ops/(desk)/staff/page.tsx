import type { Metadata } from 'next';
import { addMember, changeMember } from '@/app/ops/staff-actions';
import { StaffPage } from '@/components/ops/staff/staff-page';
import { staffPage } from '@/lib/server/ops/gate';

export const metadata: Metadata = { title: 'Staff' };

export default async function Page() {
  const { staff } = await staffPage('admin');
  return <StaffPage members={await staff.list()} add={addMember} change={changeMember} />;
}
