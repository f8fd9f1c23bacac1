// The guide. On a phone its list of pages is one line that scrolls, so the present page is brought into view.

document.querySelector("main [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
