import { useSignal } from "@preact/signals";
import { render, type FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { cubePage } from "./cube/page";
import { knightPage } from "./knight/page";
import { mazePage } from "./maze/page";
import { rollPage } from "./roll/page";
import { dark, switchTheme } from "./shared/appearance";
import { LINK_VERSION, Router, type Linked } from "./shared/link";
import "./styles/index.css";
import { Button } from "./ui/controls";
import { Icon, type IconName } from "./ui/icons";

export interface Page extends Linked {
  readonly name: IconName;
  readonly tab: string;
  readonly title: string;
  readonly View: FunctionComponent;
}

const pages = [cubePage, knightPage, rollPage, mazePage] as const;
const router = new Router<Page>(pages);

function CopyLink() {
  const copied = useSignal(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(router.link());
      copied.value = true;
      setTimeout(() => (copied.value = false), 2000);
    } catch {
      router.complaint.value =
        "The browser keeps the clipboard from this page. Copy the link from the address bar.";
    }
  }
  return (
    <Button icon={copied.value ? "good" : "link"} label="Copy link" onClick={copy}>
      <span class="wide">{copied.value ? "Copied" : "Copy link"}</span>
    </Button>
  );
}

function Studio() {
  const page = router.page.value;
  useEffect(() => {
    document.title = `${page.title} · gambol`;
  }, [page]);
  return (
    <>
      <header>
        <span class="brand">
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>gambol</span>
        </span>
        <nav aria-label="Puzzles">
          {pages.map((other) => (
            <a
              key={other.name}
              href={`#v${LINK_VERSION}/${other.name}`}
              aria-current={other === page ? "page" : undefined}
              onClick={(event) => {
                if (event.ctrlKey || event.metaKey || event.shiftKey) return;
                event.preventDefault();
                if (other !== page) router.show(other);
              }}
            >
              <Icon name={other.name} />
              {other.tab}
            </a>
          ))}
        </nav>
        <div class="buttons">
          <CopyLink />
          <Button
            icon={dark.value ? "sun" : "moon"}
            label={dark.value ? "Light theme" : "Dark theme"}
            onClick={switchTheme}
          />
        </div>
      </header>
      {router.complaint.value && (
        <div class="complaint status bad" role="alert">
          <Icon name="bad" />
          <span>{router.complaint.value}</span>
          <Button icon="close" label="Dismiss" onClick={() => (router.complaint.value = "")} />
        </div>
      )}
      <main class={page.name}>
        <h1 class="unseen">{page.title}</h1>
        <page.View />
      </main>
    </>
  );
}

render(<Studio />, document.body);
