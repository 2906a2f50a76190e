import { Missing } from '@/components/traveler/missing';

export default Missing;
