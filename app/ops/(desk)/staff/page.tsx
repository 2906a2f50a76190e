import type { Metadata } from 'next';
import { addMember, changeMember } from '@/app/ops/staff-actions';
import { StaffPage } from '@/components/ops/staff/staff-page';
import { staffPage } from '@/lib/desk/gate';

export const metadata: Metadata = { title: 'Staff' };

export default async function Page() {
  const { staff } = await staffPage('admin');
  return <StaffPage members={await staff.list()} add={addMember} change={changeMember} />;
}
