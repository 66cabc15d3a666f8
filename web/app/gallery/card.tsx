// A gallery entry: a link with a thumbnail, a title and a line of detail.
import type { ComponentChildren, VNode } from 'preact';
import { navigateTo } from '../navigation/navigation.ts';
import { type Address, formatAddress } from '../util/url-options.ts';
import { closeDialog } from '../widgets/dialog.tsx';
import { Logo } from '../widgets/icons.tsx';

interface CardProps {
  address: Address;
  image: string | undefined;
  title: string;
  detail: string;
  isCurrent?: boolean;
  children?: ComponentChildren;
}

export function Card({ address, image, title, detail, isCurrent, children }: CardProps): VNode {
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // The browser opens a new tab.
    event.preventDefault();
    closeDialog();
    if (!isCurrent) navigateTo(address);
  };
  return (
    <li class="card">
      <a href={formatAddress(address)} aria-current={isCurrent} onClick={open}>
        <span class="card-image">
          {image ? <img src={image} alt="" loading="lazy" /> : <Logo />}
        </span>
        <strong>{title}</strong>
        <span class="card-detail">{detail}</span>
      </a>
      {children}
    </li>
  );
}
