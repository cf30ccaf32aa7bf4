import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { dark, narrow, switchTheme } from "../shared/appearance";
import { LANGUAGES, chooseLanguage, language, t } from "../shared/language";
import { addressOf, type Puzzle, type Router } from "../shared/router";
import { Button } from "./controls";
import { Icon } from "./icons";
import { chord, useKeys } from "./keys";
import { folded } from "./Workspace";

export interface Page extends Puzzle {
  readonly name: "cube" | "knight" | "roll" | "maze";
  readonly View: FunctionComponent;
}

interface Props {
  pages: readonly Page[];
  router: Router<Page>;
}

function CopyLink({ router }: Pick<Props, "router">) {
  const copied = useSignal<string>();
  async function copy() {
    const link = router.link();
    try {
      await navigator.clipboard.writeText(link);
      copied.value = link;
      setTimeout(() => (copied.value = undefined), 2000);
    } catch {
      router.complaint.value = () => t("no-clipboard");
    }
  }
  return (
    <Button icon={copied.value ? "good" : "link"} label={t("copy-link")} onClick={copy}>
      {t(copied.value ? "copied" : "copy-link")}
    </Button>
  );
}

function Preferences({ router }: Pick<Props, "router">) {
  const theme = t(dark.value ? "light-theme" : "dark-theme");
  return (
    <>
      <CopyLink router={router} />
      <select
        aria-label={t("language")}
        value={language.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {LANGUAGES.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <Button icon={dark.value ? "sun" : "moon"} label={theme} onClick={switchTheme}>
        {narrow.value ? theme : undefined}
      </Button>
    </>
  );
}

export function Header({ pages, router }: Props) {
  const page = router.page.value;
  const { history } = page;
  useKeys((event) => {
    if (chord(event) === "Ctrl+KeyZ") history.undo();
    else if (["Ctrl+KeyY", "Ctrl+Shift+KeyZ"].includes(chord(event))) history.redo();
    else return false;
    return true;
  });
  return (
    <header>
      <span class="brand">
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>gambol</span>
      </span>
      <nav aria-label={t("puzzles")}>
        {pages.map((other) => (
          <a
            key={other.name}
            href={addressOf(other, "")}
            aria-current={other === page ? "page" : undefined}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              if (other !== page) router.show(other);
            }}
          >
            <Icon name={other.name} />
            {t(`tab-${other.name}`)}
          </a>
        ))}
      </nav>
      <div class="buttons">
        <Button
          icon="undo"
          label={t("undo")}
          disabled={!history.canUndo.value}
          onClick={() => history.undo()}
        />
        <Button
          icon="redo"
          label={t("redo")}
          disabled={!history.canRedo.value}
          onClick={() => history.redo()}
        />
        {narrow.value ? (
          <>
            <Button
              icon={folded.value ? "lower" : "raise"}
              label={t(folded.value ? "unfold" : "fold")}
              onClick={() => (folded.value = !folded.value)}
            />
            <button type="button" class="button bare" aria-label={t("menu")} popovertarget="menu">
              <Icon name="menu" />
            </button>
            <div id="menu" popover="auto">
              <Preferences router={router} />
            </div>
          </>
        ) : (
          <Preferences router={router} />
        )}
      </div>
    </header>
  );
}
