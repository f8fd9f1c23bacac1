// The page of sheets and cards for playing on paper.

document.getElementById("print")?.addEventListener("click", () => print());
