export const Logo = ({ size }: { size: number }) => <img src="/logo.svg" alt="" width={size} height={size} />;
