## The bars around every page.

app-name = Flowlink
app-tabs = Main
app-folded-tabs = Pages
# The browser's tab. $page is one of the names below.
app-title = { $page } · Flowlink
app-page-start = Welcome
app-page-solve = Solve
app-page-stuck = Hints for your level
app-page-play = Play
app-page-daily = Daily
app-page-journey = Journey
app-page-learn = Learn
app-page-practice = Practice
app-page-review = Review
app-page-make = Make
app-page-guide = Field guide
app-page-ratings = Ratings
app-theme-dark = Switch to the dark theme
app-theme-light = Switch to the light theme
app-language = Language
app-language-offline = This language could not be downloaded. Try again when you are online.
app-translated = Every language but English is model-translated, and no native speaker has reviewed it.
app-loading = Getting ready
app-load-again = Load again

## The small print.

app-install = Install the app
app-single-file = Download as one file
app-make = Make puzzles
app-ratings = How boards are rated
app-licences = Licences
app-notice = Flowlink is an independent project, not affiliated with or endorsed by Big Duck Games LLC. “Flow Free” is its owner’s trademark. Your boards and pictures never leave this device, and nothing is tracked.
