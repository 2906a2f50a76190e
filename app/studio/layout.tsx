export { default, generateMetadata } from '@/app/ops/(desk)/layout';
