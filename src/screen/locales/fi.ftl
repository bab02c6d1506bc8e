# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Suomi

mode-classic = Klassinen
mode-misere = Misääri
mode-vanish = Katoava
mode-big = Iso
mode-ultimate = Ultimate
mode-gravity = Painovoima
mode-custom = Mukautettu
mode-squava = Squava
mode-torus = Torus
mode-mini = Minipainovoima
mode-wide = Leveä painovoima
mode-squares = Neliöt

summary-classic = Klassinen: 3×3, kolmen suora voittaa
summary-misere = Misääri: 3×3, kolmen suora häviää
summary-vanish = Katoava: 3×3, vanhin merkkisi katoaa
summary-big = Iso: 5×5, neljän suora voittaa
summary-ultimate = Ultimate: yhdeksän lautaa yhdessä
summary-gravity = Painovoima: merkit putoavat, neljän suora voittaa
summary-squava = Squava: neljän suora voittaa, mutta kolmen häviää
summary-torus = Torus: neljän suora 4×4-laudalla, jonka reunat yhdistyvät
summary-mini = Minipainovoima: viisi saraketta, neljän suora voittaa
summary-wide = Leveä painovoima: yhdeksän saraketta, neljän suora voittaa
summary-squares = Neliöt: neljän merkin neliö voittaa

rule-classic = Kolmen suora voittaa.
rule-misere = Kolmen suora häviää.
rule-vanish = Kolmen suora voittaa, mutta neljäs merkkisi poistaa vanhimman.
rule-big = Neljän suora voittaa.
rule-ultimate = Voita kolmen laudan suora. Valitsemasi ruutu määrää vastustajan laudan.
rule-gravity = Näppäin pudottaa merkkisi kirjaimensa sarakkeeseen. Neljän suora voittaa.

how-classic = Merkitkää vuorotellen tyhjä ruutu. Suora voi kulkea vaakaan, pystyyn tai vinoon.
how-misere = Merkitkää vuorotellen tyhjä ruutu. Yritä jättää vastustaja ilman turvallista ruutua. Suora voi kulkea vaakaan, pystyyn tai vinoon.
how-vanish = Sinulla on enintään kolme merkkiä. Seuraavaksi katoava näkyy näppäimissä kuvakkeena 💨 ja poistuu ennen kuin suora lasketaan. Tasapeli tulee, kun sama asema esiintyy kolmesti, tai 100 siirron jälkeen.
how-big = Merkitkää vuorotellen tyhjä ruutu. Suora voi kulkea vaakaan, pystyyn tai vinoon.
how-ultimate = Kolmen suora voittaa pienen laudan. Jos otat minkä tahansa laudan vasemman yläruudun, vastustajan on pelattava vasemmalla ylälaudalla, joka saa kehyksen 🟨. Jos se lauta on voitettu tai täynnä, hän saa valita minkä tahansa avoimen.
how-gravity = Merkki putoaa sarakkeensa alimpaan tyhjään ruutuun. Näppäimet `a`–`d` ovat neljä vasenta saraketta ja `e`–`g` kolme oikeaa. Suora voi kulkea vaakaan, pystyyn tai vinoon.
how-custom = Asettakaa vuorotellen merkki. Ensimmäinen valmis kuvio ratkaisee pelin. Jos kumpikaan ei voi enää saada kuviota valmiiksi, tulee tasapeli.
how-to-move = Paina näppäintä laudan alla tai käytä komentoa `/ttt move`.

shape-row-win = { $count } merkin suora voittaa, suunnasta riippumatta.
shape-row-lose = { $count } merkin suora häviää, suunnasta riippumatta.
shape-picture-win = { $count ->
    [1] Voitat tekemällä tämän mihin tahansa, myös käännettynä tai peilattuna:
   *[other] Voitat tekemällä jonkin näistä mihin tahansa, myös käännettynä tai peilattuna:
}
shape-picture-lose = { $count ->
    [1] Häviät, jos teet tämän mihin tahansa, myös käännettynä tai peilattuna:
   *[other] Häviät, jos teet jonkin näistä mihin tahansa, myös käännettynä tai peilattuna:
}
shape-exact-win = { $count ->
    [1] Voitat ottamalla juuri nämä ruudut:
   *[other] Voitat ottamalla kaikki ruudut jostakin näistä:
}
shape-exact-lose = { $count ->
    [1] Häviät, jos otat juuri nämä ruudut:
   *[other] Häviät, jos otat kaikki ruudut jostakin näistä:
}
shape-both = Siirto, joka tekee molemmat, voittaa.
shape-gravity = Merkit putoavat sarakettaan alas.
shape-wrap = Vastakkaiset reunat yhdistyvät.
shape-wrap-sides = Vasen ja oikea reuna yhdistyvät.
best-play-x = { $x }, joka aloittaa, voittaa parhaalla pelillä varmasti.
best-play-o = { $o }, joka siirtää toisena, voittaa parhaalla pelillä varmasti.
best-play-draw = Reilu peli: parhailla siirroilla tulee tasapeli.

level-easy = Helppo
level-medium = Keskitaso
level-hard = Vaikea
level-expert = Mestari

first-random = Arvotaan
first-me = Minä
first-opponent = Vastustaja

board-a1 = ylhäällä vasemmalla
board-b1 = ylhäällä
board-c1 = ylhäällä oikealla
board-a2 = vasemmalla
board-b2 = keskellä
board-c2 = oikealla
board-a3 = alhaalla vasemmalla
board-b3 = alhaalla
board-c3 = alhaalla oikealla

forgotten-player = entinen pelaaja

challenge-direct = { $to }, { $from } haastaa sinut ristinollaan!
challenge-open = { $from } haluaa pelata ristinollaa. Kuka tahansa voi liittyä!
challenge-first = { $player } aloittaa.
challenge-first-joiner = Peliin liittyvä aloittaa.
challenge-first-random = Aloittaja arvotaan.
challenge-expires = Haaste vanhenee { $deadline }.
terms-clock = { $time } siirtoa kohden
terms-rated = Luokiteltu
terms-unrated = Luokittelematon
terms-no-reminders = En ole täällä jäsen, joten en voi muistuttaa ennen ajan loppumista. `/ttt games` näyttää, kenen vuoro on.
challenge-declined = Haaste pelaajalta { $from } hylättiin.
challenge-withdrawn = { $from } perui haasteen.
challenge-replaced = { $from } korvasi tämän haasteen uudella.
challenge-busy = { $from } aloitti toisen pelin, joten tämä haaste on suljettu.
challenge-expired = Haaste pelaajalta { $from } vanheni. Tee uusi komennolla `/ttt start`.

versus = { $x } vs. { $o }
last-move = Viime siirto: { $mark } { $cell }
to-move = Vuorossa { $player }
time-runs-out = Aika loppuu { $deadline }.
how-to-resign = Voit luovuttaa komennolla `/ttt resign`.
how-to-undo = Myös `/ttt undo` ja `/ttt hint` toimivat.
quick-comes-first = Kun sinulla on täällä pikapeli, komennot koskevat sitä.
hint = Pelaisin ruutuun { $cell }.
assisted = Siirron perumisen tai vihjeen vuoksi tätä peliä ei tilastoida.
tried-out = Tämä peli alkoi analyysissä valitusta asemasta, joten sitä ei tilastoida.
thinking = { $player } miettii…
reminder = { $player }, sinun vuorosi. Aika loppuu { $deadline }.
fading = Seuraavaksi katoaa: { $marks }
board-in-play = Pelattava lauta: { $board }
free-choice = Vapaa valinta: valitse lauta ja sitten siitä ruutu.
series = Sarja: { $x } · { $o } · { $draws ->
        [one] { $draws } tasapeli
       *[other] { $draws } tasapeliä
    }
rematch-offered = { $player } haluaa uusinnan.
rematch-offered-in = { $player } haluaa uusinnan pelimuodossa { $mode }.
rematch-started = Uusinta on alla.
private-game = Tämä peli on yksityinen, eikä siinä ole kelloa. Jos se katoaa, `/ttt board` tuo sen takaisin.
how-to-refresh = Eikö mitään tapahdu? Paina 🔄.
how-to-refresh-typed = Eikö mitään tapahdu? Käytä komentoa `/ttt board`.
how-to-accept = Hyväksy komennolla `/ttt draw`.
own-offer-stands = Olet ehdottanut tasapeliä.

offer-draw-open = { $to }, { $from } ehdottaa tasapeliä.
offer-draw-accepted = { $to } hyväksyi tasapelin, jota { $from } ehdotti.
offer-draw-declined = { $to } hylkäsi tasapelin, jota { $from } ehdotti.
offer-draw-lapsed = Pelaajan { $from } tasapeliehdotus on rauennut.
offer-undo-open = { $to }, { $from } haluaa perua viime siirtonsa sekä vastasiirtosi, jos teit jo sellaisen.
offer-undo-accepted = { $to } antoi pelaajan { $from } perua siirron.
offer-undo-declined = { $to } ei antanut pelaajan { $from } perua siirtoa.
offer-undo-lapsed = Pelaajan { $from } perumispyyntö on rauennut.
offer-draw-note = Ehdotus on voimassa, kunnes { $to } siirtää. Kello käy edelleen.
offer-undo-note = Pyyntö raukeaa seuraavasta siirrosta. Kello käy edelleen.

ping-began = { $player }, { $opponent } hyväksyi haasteesi, ja peli ({ $mode }) on alkanut.
ping-ended = { $player }, pelisi ({ $mode }) pelaajaa { $opponent } vastaan on päättynyt.

won-three = voittaa kolmen suoralla!
won-four = voittaa neljän suoralla!
won-boards = voittaa kolmen laudan suoralla!
won-misere = voittaa: { $loser } teki kolmen suoran.
won-shape = voittaa tekemällä kuvion!
won-by-losing-shape = voittaa: { $loser } teki häviävän kuvion.
won-resign = voittaa: { $loser } luovutti.
won-timeout = voittaa: pelaajan { $loser } aika loppui.
draw-full = Tasapeli: siirtoja ei ole jäljellä.
draw-repetition = Tasapeli: sama asema esiintyi kolmesti.
draw-limit = Tasapeli: 100 siirtoa on pelattu.
draw-dead = Tasapeli: kumpikaan ei voi enää saada suoraa.
draw-dead-custom = Tasapeli: kumpikaan ei voi enää saada kuviota valmiiksi.
draw-timeout = Tasapeli: pelaajan { $player } aika loppui, mutta vastustaja ei olisi voinut voittaa.
draw-agreed = Tasapeli yhteisestä sopimuksesta.
ended-aborted = Peli keskeytettiin ennen kuin molemmat olivat siirtäneet. Sitä ei lasketa.
ended-abandoned = Peli keskeytettiin: aika loppui ennen kuin molemmat olivat siirtäneet.
ended-idle = Peli keskeytettiin, koska siirtoja ei tehty seitsemään päivään. Sitä ei lasketa.
ended-undelivered = Peli keskeytettiin: sen lautaa ei voitu näyttää. Peliä ei lasketa.
ended-stopped = Peli pysäytettiin, koska sen areena lopetettiin. Peliä ei lasketa.
ended-superseded = Poistuit tästä pelistä kokeillaksesi toista asemaa.
unrated-forfeit = Ei luokiteltu: peli päättyi ennen kuin molemmat olivat siirtäneet.
unrated-computer = Pelejä tietokonetta vastaan ei luokitella.
unrated-custom = Mukautettuja pelejä ei luokitella.
unrated-friendly = Ei luokiteltu: tämä oli ystävyyspeli.
unrated-excluded = Ei luokiteltu: tämä palvelin on sulkenut toisen pelaajista pois luokituksistaan.
unrated-outside-server = Palvelimien ulkopuolisia pelejä ei luokitella.
unrated-daily-limit = Ei luokiteltu: sama pelaajapari saa kymmenen luokiteltua peliä päivässä kussakin pelimuodossa.

button-accept = Hyväksy
button-decline = Hylkää
button-join = Liity
button-cancel = Peruuta
button-computer = Pelaa tietokonetta vastaan
button-resign = Luovuta
button-undo = Peru siirto
button-hint = Vihje
button-draw = Ehdota tasapeliä
button-how = Peliohjeet
button-boards = Toinen lauta
button-rematch = Uusinta
button-why = Miksi?
button-try-it = Kokeile
button-moves = Kaikki siirrot
button-patterns = Lausekkeet
button-other-patterns = Muut lausekkeet
button-back = Takaisin
button-keep-playing = Jatka peliä
button-forget = Poista tietoni
button-new-season = Aloita uusi kausi
button-play = Pelaa
button-next-game = Seuraava peli
button-leave = Poistu jonosta
button-withdraw = Peru ilmoittautuminen
button-own-place = Oma sija
button-end = Lopeta
button-end-arena = Lopeta areena
button-try-again = Yritä uudelleen
button-share = Jaa
button-practise = Harjoittele
button-next-puzzle = Seuraava pulma
button-daily = Pelaa päivän pulma

menu-mode = Vaihda pelimuotoa
menu-clock = Vaihda siirtoaikaa
menu-computer = Tietokonetta vastaan: valitse taso
menu-rematch = Uusinta toisessa pelimuodossa
menu-level = Uusinta toisella tasolla
go-to-move = Valitse siirto väliltä { $first }–{ $last }
menu-ranking = Näytä toinen pelimuoto

ask-resign = Luovutatko? Vastustajasi voittaa tämän pelin.
ask-abort = Poistutko pelistä? Se on vasta alussa, joten se keskeytetään ilman tulosta.
ask-forget = Poistetaanko kaikki sinusta tallennetut tiedot kaikilta palvelimilta? Tilastosi ja luokituksesi katoavat pysyvästi, ja keskeneräiset pelisi päättyvät kuin olisit luovuttanut.
forget-note = Myös pulmaputkesi katoaa. Jos jokin palvelin on sulkenut sinut pois luokituksistaan, se jää voimaan.
ask-new-season = Lopetetaanko kausi { $season }? Julkistan sen parhaat pelaajat täällä, ja kaikki luokitukset alkavat alusta. Kauden tulostaulut ja kaikkien kokonaistulokset säilyvät. Tätä ei voi perua.
ask-end-arena = Lopetetaanko areena nyt? Uusia pareja ei enää muodosteta. Keskeneräiset pelit pelataan loppuun, ja ne lasketaan.
ask-stop-arena = Lopetetaanko areena odottamatta viimeisiä pelejä? Ne pysäytetään, eikä niitä lasketa.
ask-which-move = Missä pelissä haluat tehdä siirron { $cell }?
ask-which-board = Minkä laudan haluat nähdä?
ask-which-draw = Missä pelissä haluat ehdottaa tasapeliä?
ask-which-undo = Missä pelissä haluat perua siirtosi?
ask-which-hint = Missä pelissä haluat vihjeen?
ask-which-resign = Mistä näistä haluat luopua?
which-just-ended = Toinen pelisi täällä päättyi juuri, joten en ole vielä tehnyt mitään.
which-private = yksityinen
which-challenge = haasteesi
which-more = Muut pelisi näet komennolla `/ttt games`.
done-resigned = Poistuit pelistä.
done-withdrawn = Haasteesi on peruttu.
done-computer-plays-on = En suostu tasapeliin: uskon olevani niskan päällä. Sinun vuorosi.
done-forgotten = Valmista. Sinua ei enää mainita tallennetuissa tiedoissa, ellei jokin palvelin ole sulkenut sinua pois luokituksistaan.
done-excluded = { $player } on suljettu pois tämän palvelimen tulostauluilta ja areenoilta, eikä hänen pelejään luokitella. `/ttt-admin include` kumoaa tämän.
done-included = { $player } on mukana tämän palvelimen luokituksissa, tulostauluilla ja areenoilla.
done-new-season = Kausi { $season } on alkanut.
done-arena-ended = Uusia pareja ei enää muodosteta. Palkintosijat julkistetaan viimeisen pelin jälkeen.
done-arena-stopped = Viimeiset pelit on pysäytetty. Seuraavaksi palkintosijat.
done-nothing = Mitään ei muutettu.
done-elsewhere = Valmista. Tilanne näkyy pelin laudalta.

why-grid = Tuomari lukee laudan rivi riviltä yhtenä merkkijonona:
why-large-grid = Tuomari lukee laudan yhtenä merkkijonona, joka näkyy tässä rivi kerrallaan:
why-big-board = Tuomari lukee ison laudan yhtenä merkkijonona, jossa on yksi merkki kutakin pientä lautaa kohden:
why-small-board = Tuomari lukee viime siirron laudan ({ $board }) rivi riviltä yhtenä merkkijonona:
why-matched = Tämä lauseke täsmäsi:
why-explained = `([^.])` poimii merkin { $mark } ruudusta { $first }. Jokainen `\1` vaatii saman merkin uudelleen ja löytää sen täältä: { $rest }.
why-dots = Jokainen pelkkä `.` ohittaa yhden paikan.
why-counts = Jokainen pelkkä `.` ohittaa yhden paikan tai niin monta kuin sen perässä oleva luku kertoo.
why-also = Myös { $pattern } täsmäsi, ruuduissa { $cells }.
why-no-match = { $count ->
        [one] Sen ainoa lauseke ei täsmännyt, joten suoraa ei ole.
       *[other] Yksikään sen { $count } lausekkeesta ei täsmännyt, joten suoraa ei ole.
    }
why-patterns = { $count ->
        [one] Tässä on tuomarin ainoa lauseke. Siirron jälkeen tuomari kokeilee sitä, jos se kulkee pelatun ruudun kautta.
       *[other] Tässä ovat tuomarin { $count } lauseketta, yksi kullekin suoralle tai kuviolle. Siirron jälkeen tuomari kokeilee niitä, jotka kulkevat pelatun ruudun kautta.
    }
why-patterns-lose = Se, joka täyttää jonkin yllä olevista, häviää.
why-patterns-page = Sivu { $number }/{ $total }
why-start = Ennen ensimmäistä siirtoa
why-move = Siirto { $number }/{ $total }
why-flags = `?` tarkoittaa todistettua virhettä ja `?!` siirtoa, jota tietokone epäilee.
why-key-moves = Tärkeimmät siirrot, huonoin ensin
why-key-move = Siirto { $number }:
why-decided = Se ratkaisi pelin.
why-flawless = Kumpikaan ei tehnyt virhettä.
why-none-found = Tietokone ei löytänyt selvää virhettä, mutta ei voinut todistaa peliä virheettömäksi.
why-opening = Avauksella { $cell } { $mark } voittaa varmasti: parasta peliä vastaan mikään puolustus ei kestä.

why-wins = Tämä siirto voittaa.
why-kept-win = Tämä siirto säilyttää voittoaseman.
why-kept-draw = Tämä siirto säilyttää tasapelin.
why-kept-loss = Parhaita siirtoja vastaan peli oli jo hävitty.
why-mistake = { $played } oli virhe.
why-missed-win = { $played } ohitti siirron { $better }, joka olisi voittanut { $count } siirrolla.
why-threw-win = { $played } hukkasi voiton. { $better } olisi voittanut.
why-threw-draw = { $played } johti tappioasemaan. { $better } olisi säilyttänyt tasapelin.
why-lost-at-once = { $played } hävisi heti. { $better } olisi välttänyt sen.
why-missed-block = { $played } jätti torjumatta uhan ruudussa { $better }.
why-allowed-fork = { $played } salli kaksoisuhan ruudussa { $cell }. { $better } olisi estänyt sen.
why-allowed-win = { $played } antoi pelaajalle { $mark } voiton { $count } siirrolla. { $better } olisi estänyt sen.
why-opinion-fine = Tietokoneen arvio: järkevä siirto.
why-opinion-better = Tietokoneen arvion mukaan { $played } näyttää heikommalta kuin { $better }.
why-win-to-draw = Se muutti voiton tasapeliksi.
why-win-to-loss = Se muutti voiton tappioksi.
why-draw-to-loss = Se muutti tasapelin tappioksi.
why-wins-in = Tästä { $mark } voittaa { $count } siirrolla.
why-wins-by-force = Tästä { $mark } voittaa parhaalla pelillä varmasti.

stats-server = { $player } tällä palvelimella
stats-direct = { $player } palvelimien ulkopuolella
stats-none = Ei vielä päättyneitä pelejä. Aloita peli komennolla `/ttt start`.
stats-people = Ihmisiä vastaan
stats-computer = Tietokonetta vastaan
stats-rating = luokitus { $rating }
stats-streak = Voittoputki: nyt { $streak }, paras { $best }
stats-head-to-head = Pelaajaa { $rival } vastaan
stats-arenas = Areenavoitot: { $count }
tally-short = { $wins }V { $losses }H { $draws }T
provisional = ≈ tarkoittaa alustavaa luokitusta, joka vakiintuu pelien myötä.
provisional-rank = Siihen asti se sijoittuu vakiintuneiden alapuolelle.
leaderboard-title = Tulostaulu
leaderboard-empty = Kenelläkään ei ole vielä luokitusta tässä pelimuodossa. Pelaa peli loppuun toista ihmistä vastaan, niin olet ensimmäinen: { $command }
leaderboard-own = { $player }, olet sijalla { $rank }, ja luokituksesi on { $rating }.
leaderboard-unranked = { $player }, sinulla ei ole vielä luokitusta tässä pelimuodossa.
season = Kausi { $season }
season-empty = Kenelläkään ei ollut sillä kaudella luokitusta tässä pelimuodossa.
season-over = Kausi { $season } on päättynyt!
season-begins = Kausi { $season } alkaa nyt, ja luokitukset alkavat alusta. Vanhat näet yhä komennolla { $command }.

games-none = Sinulla ei ole pelejä kesken. Aloita peli komennolla `/ttt start`.
games-own-turn = Sinun vuorosi
games-to-answer = Odottaa vastaustasi
games-challenge = haaste
games-rematch = uusintaehdotus
games-offer-draw = tasapeliehdotus
games-offer-undo = perumispyyntö
games-their-turn = Odottaa vastustajaa
games-finished = Viimeisimmät pelisi
games-won = Voitto
games-lost = Tappio
games-drawn = Tasapeli
games-assisted = avustettu

arena = Areena
arena-starts = alkaa { $time }
arena-ends = päättyy { $time }
arena-last-games = viimeiset pelit ovat käynnissä
arena-finished = lopputulokset
arena-how = Paina **Pelaa**, niin saat vastustajan. Voit tulla ja lähteä milloin haluat.
arena-how-to-sign-up = Ilmoittaudu painamalla **Pelaa**, niin pingaan sinua, kun areena alkaa.
arena-call = Areena on alkanut! Paina **Pelaa**, niin saat vastustajan.
arena-rules = Voitosta saa 2 pistettä ja tasapelistä 1. Siirtoaika on { $time }.
arena-points = { $points } p.
arena-players = Pelaajia: { $count }
arena-signed-up = Ilmoittautuneita: { $count }
arena-waiting = Jonossa: { $count }
arena-featured = Kärkipeli muutaman sekunnin viiveellä:
arena-over = Areena on päättynyt!
arena-no-games = Yhtään peliä ei pelattu loppuun, joten palkintosijoja ei ole.
arena-tie-wins = Tasapisteissä { $ahead } sijoittuu paremmin kuin { $behind }: enemmän voittoja.
arena-tie-games = Tasapisteissä { $ahead } sijoittuu paremmin kuin { $behind }: vähemmän pelejä.
arena-tie-joined = Tasapisteissä { $ahead } sijoittuu paremmin kuin { $behind }: liittyi ensin.
arena-queued = Olet jonossa. Pysy täällä: lautasi ilmestyy tähän viestiin ilman pingausta.
arena-will-call = Olet ilmoittautunut. Pingaan sinua, kun areena alkaa.
arena-not-queued = Et ole jonossa.
arena-place = Sija { $rank }/{ $count }
arena-no-place = Sinulla ei ole tulosta tällä areenalla.
arena-standings = Sijoitukset:

puzzle-win-in = Voitto { $count } siirrolla
puzzle-task = Olet { $mark }. { $count ->
        [one] Voita { $count } siirrolla.
       *[other] Pakota voitto { $count } siirrolla.
    }
puzzle-go-on = Oikein tähän asti. Siirtoja jäljellä ({ $mark }): { $count }
puzzle-vanishing = Merkit katoavat tässä järjestyksessä: { $marks }
puzzle-refuted = Ei { $played }: { $mark } vastaa siirrolla { $answer }, etkä voi pakottaa voittoa sallitulla siirtomäärällä.
puzzle-refuted-loses = Ei { $played }: { $mark } vastaa siirrolla { $answer } ja voittaa.
puzzle-refuted-at-once = Ei { $played }: se häviää heti.
puzzle-refuted-draws = Ei { $played }: se johtaa heti tasapeliin.
puzzle-solution = Ratkaisu: { $moves }
puzzle-solved = Ratkaistu!
practice-title = Harjoittelu

daily-title = Päivän pulma
daily-try = Yritys { $number }/{ $total }
daily-wrong = Ei { $played }: se ei pakota voittoa sallitulla siirtomäärällä. Näet syyn lopuksi.
daily-failed = Se oli viimeinen yrityksesi. Tässä pulma vielä kerran.
daily-streak = Pulmaputki: nyt { $streak }, paras { $best }
daily-next = Seuraava päivän pulma: { $time }
daily-shared-solved = { $player } ratkaisi sen yrityksellä { $number }/{ $total }.
daily-shared-failed = { $player } ei ratkaissut sitä { $total } yrityksellä.
daily-shared-streak = Pulmaputki: { $streak }
daily-invitation = Sinulla on kolme yritystä, ja vain sinä näet lautasi.
daily-solvers = Ratkaisijoita tällä palvelimella: { $count }
daily-more-solvers = Ja { $count } lisää.
daily-streaks = Pisimmät putket: { $players }

settings-title = Tämän palvelimen asetukset
settings-language = Kieli: { $value }
settings-turn = Siirtoaika: { $value }
settings-marks = Merkit: { $x } ja { $o }
settings-daily = Päivän pulma: { $value }
settings-daily-gone = pysäytetty, koska { $channel } poistettiin tai piilotettiin minulta. Käynnistä se uudelleen asettamalla { $option }.
settings-hosts = Kuka voi aloittaa areenan: { $value }
settings-mode = Pelimuoto, jos sitä ei valita: { $value }
settings-quiet = Hiljainen tila: { $value }
settings-quiet-on = käytössä. Pelit tietokonetta vastaan, tilastot ja tulostaulut ovat yksityisiä, käyttämättömät haasteet poistetaan ja päättyneiden pelien laudat pienenevät.
settings-quiet-off = ei käytössä
hosts-anyone = Kuka tahansa
hosts-staff = Ylläpito (Hallinnoi palvelinta tai Hallinnoi tapahtumia)
settings-off = ei julkaista
settings-auto = Automaattinen
settings-default = { $value } (oletus)
settings-note = Uusi aika koskee tästä lähtien haasteita ja pelejä, ellei niille valita omaa `clock`-arvoa.
settings-marks-note = Laudoilla käytetään oletusmerkkejä, jos nämä eivät mahdu viestiin tai Discord ei hyväksy niitä.

days = { $count ->
        [one] { $count } päivä
       *[other] { $count } päivää
    }
hours = { $count ->
        [one] { $count } tunti
       *[other] { $count } tuntia
    }
minutes = { $count ->
        [one] { $count } minuutti
       *[other] { $count } minuuttia
    }
seconds = { $count ->
        [one] { $count } sekunti
       *[other] { $count } sekuntia
    }

button-help-commands = Komennot
button-help-modes = Pelimuodot
button-help-cells = Ruudut
button-help-rules = Kellot ja ehdotukset
button-help-admins = Ylläpitäjille
help-menu = Voit myös haastaa painamalla käyttäjän nimeä pitkään tai hiiren oikealla ja valitsemalla Sovellukset ja { $command }.
help-cells = Sarakkeet ovat kirjaimia ja rivit numeroita, joten `a1` on vasen yläkulma. Myös `B2`, `2b` ja `2,3` (rivi, sarake) käyvät. 3×3-laudalla käyvät lisäksi `1`–`9` ja englannin sanat, kuten `top left`. Painovoimassa riittää sarake: `d` tai `4`.
help-rule-details = Katoava päättyy tasapeliin, kun sama asema esiintyy kolmesti, tai 100 siirron jälkeen. Jos joudut Ultimatessa voitetulle tai täydelle laudalle, saat valita minkä tahansa avoimen.
help-own-rules = Tai tee oma peli, kuten `/ttt start rules:5x5 win 4 lose 3`. Anna koko, sitten `win` tai `lose` ja yksi tai useampi kuvio, ja halutessasi `gravity` tai `wrap`.
help-own-shapes = Kuvio on suoran pituus, kuten `4`, tai kuva, jonka rivien välissä on `/`, kuten `XXX/.X.`. Koko laudan kuva ilman `/`-merkkiä tarkoittaa juuri niitä ruutuja. `wrap` yhdistää vastakkaiset reunat.
help-clock = `clock` asettaa siirtoajan väliltä `30s`–`3d`. Jos aika loppuu, häviät, paitsi jos vastustaja ei olisi voinut voittaa.
help-rated = Ihmisten väliset pelit palvelimella luokitellaan. `rated:false` tekee ystävyyspelin, jossa siirron voi perua.
help-several = Kanavalla sinulla voi olla yksi pikapeli, yksi yksityinen peli ja kunkin vastustajan kanssa yksi hidas peli (siirtoaika vähintään tunti). Komennot koskevat pikapeliäsi. Jos sitä ei ole, kysyn tarvittaessa, mitä peliä tarkoitat.
help-offers = `/ttt draw` ja `/ttt undo` kysyvät vastustajalta. Tasapeliehdotus on voimassa hänen siirtoonsa asti, perumispyyntö seuraavaan siirtoon. Jos hän kieltäytyy, tee siirto ennen kuin kysyt uudelleen.
help-computer = Tietokone hyväksyy tasapelin, ellei se ole niskan päällä. Se sallii aina siirron perumisen ja vihjeet, mutta silloin peliä ei tilastoida.
help-arena = Areenalla voitosta saa 2 pistettä ja tasapelistä 1. Tasapisteissä ratkaisevat voitot, sitten pienempi pelimäärä.
help-daily = `/ttt daily` antaa uuden pulman keskiyöllä (UTC), ja yrityksiä on kolme. Ratkaise se joka päivä, niin putkesi kasvaa. `/ttt puzzle` tarjoaa loputtomasti harjoituspulmia.

refuse-unknown-command = En tunne tuota komentoa tai valintaa. Katso `/ttt help`.
refuse-misspelt = En tunne tuota sanaa. Tarkoititko { $word }?
refuse-unknown-choice = Valinnan { $option } on oltava jokin näistä: { $choices }.
refuse-missing-option = Komento tarvitsee valinnan { $option }.
refuse-too-long = { $option } on liian pitkä. Merkkejä saa olla enintään { $limit }.
refuse-unknown-button = En tunne tuota painiketta. Kokeile komentoa `/ttt board` tai `/ttt start`.
refuse-self = Et voi haastaa itseäsi. Valitse joku muu, tai valitse `level` ja pelaa tietokonetta vastaan.
refuse-bot = Muut botit eivät voi pelata. Valitse ihminen, tai valitse `level` ja pelaa minua vastaan.
refuse-level-with-person = `level` koskee pelejä tietokonetta vastaan. Jätä pois joko `level` tai `opponent`.
refuse-private-with-person = Vain peli tietokonetta vastaan voi olla yksityinen. Jätä pois joko `private` tai `opponent`.
refuse-private-with-clock = Yksityisessä pelissä ei ole kelloa. Jätä pois joko `private` tai `clock`.
refuse-cannot-be-rated = Vain ihmisten väliset pelit palvelimella voidaan luokitella. Jätä `rated` pois.
refuse-rated-with-rules = Mukautettuja pelejä ei luokitella. Jätä pois joko `rated` tai `rules`.
refuse-mode-with-rules = Sekä `mode` että `rules` valitsevat pelin. Jätä toinen pois.
refuse-rules-too-long = Sääntöjen merkkiraja auki kirjoitettuina on { $limit }. Esim. { $example }
refuse-rules-no-size = { $word } ei ole laudan koko, jonka on tultava ensin. Esim. { $example }
refuse-rules-board-size = { $word } ei käy: koko on `3x3`–`5x5`, `gravity` sallii enintään `9x7`. Esim. { $example }
refuse-rules-unknown-word = { $word } ei ole kuvio, `win`, `lose`, `gravity` eikä `wrap`. Esim. { $example }
refuse-rules-no-effect = { $word } tarvitsee eteensä sanan `win` tai `lose`. Esim. { $example }
refuse-rules-no-shape = { $word } tarvitsee peräänsä kuvion. Esim. { $example }
refuse-rules-no-goal = Lisää kohdan { $word } perään `win` tai `lose` ja kuvio. Esim. { $example }
refuse-rules-shape-size = Kuviossa { $word } on oltava 2–7 ruutua. Esim. { $example }
refuse-rules-does-not-fit = { $word } ei mahdu tälle laudalle. Esim. { $example }
refuse-rules-pattern = { $word } ei ole tuomarin lauseke tälle laudalle. Esim. { $example }
refuse-rules-many-shapes = { $word } on yksi kuvio liikaa: raja on 8. Esim. { $example }
refuse-nobody-else = Kukaan muu ei näe tätä keskustelua. Haasta hänet yhteisellä kanavalla, tai jätä `opponent` pois ja pelaa minua vastaan.
refuse-nobody-would-see = Kukaan muu ei näkisi haastettasi, koska sinulta puuttuu täällä Käytä ulkoisia sovelluksia -oikeus. Pyydä sitä ylläpitäjältä, tai valitse `level` ja pelaa tietokonetta vastaan.
refuse-not-your-challenge = Tuo painike on jollekulle muulle. Tee oma haaste komennolla `/ttt start`.
refuse-own-challenge = Tämä on oma haasteesi. Odota, että vastustaja hyväksyy sen.
refuse-not-your-terms = Vain { $player } voi muuttaa tätä haastetta. Pyydä häntä tai tee oma komennolla `/ttt start`.
refuse-terms-changed = Haastetta muutettiin juuri, joten peli ei alkanut. Lue haaste uudelleen ja paina uudestaan, jos se sopii sinulle.
refuse-challenge-closed = Haaste ei ole enää avoinna. Tee uusi komennolla `/ttt start`.
refuse-already-playing = { $player } pelaa jo pikapeliä tällä kanavalla. Yritä uudelleen sen jälkeen, käytä toista kanavaa tai valitse `clock`-arvoksi vähintään tunti.
refuse-already-playing-slow = Tällä kanavalla on jo kesken hidas peli tuota vastustajaa vastaan. Pelaa se ensin loppuun, käytä toista kanavaa tai valitse `clock`-arvoksi alle tunti.
refuse-already-playing-private = Sinulla on jo yksityinen peli tällä kanavalla. Pelaa se ensin loppuun. `/ttt board` tuo sen takaisin, ellei sinulla ole täällä pikapeliä.
refuse-just-declined = { $player } hylkäsi edellisen haasteesi, mistä seuraa kymmenen minuutin odotus. Voit haastaa hänet uudelleen { $time }.
refuse-too-many = { $player } on saavuttanut avoimien pelien ja haasteiden rajan ({ $limit }). Jonkin niistä on ensin päätyttävä.
refuse-many-challenges = Olet saavuttanut hyväksymättä jääneiden haasteiden rajan: { $limit } kymmenessä minuutissa. Voit tehdä uuden { $time }.
refuse-many-games = Olet saavuttanut täällä aloitettujen ja kesken jääneiden pelien rajan: { $limit } kymmenessä minuutissa. Voit aloittaa uuden { $time }.
refuse-many-boards = Olet saavuttanut täällä komentojen `/ttt board` ja `/ttt undo` rajan: { $limit } kymmenessä minuutissa. Voit käyttää niitä taas { $time }. Siirrot toimivat normaalisti.
refuse-many-offers = Olet saavuttanut täällä ehdotusten rajan: { $limit } kymmenessä minuutissa. Voit tehdä uuden { $time }.
refuse-many-records = Olet saavuttanut tilastojen ja tulostaulujen näyttörajan: { $limit } kymmenessä minuutissa. Voit pyytää uudelleen { $time }.
refuse-many-shares = Olet saavuttanut jaettujen tulosten rajan: { $limit } kymmenessä minuutissa. Voit jakaa taas { $time }.
refuse-many-arenas = Olet saavuttanut uusien areenojen rajan: { $limit } tunnissa. Voit aloittaa uuden { $time }.
refuse-read-only = Et saa lähettää viestejä tälle kanavalle, joten en voi julkaista täällä puolestasi. Käytä kanavaa, jolle voit kirjoittaa.
refuse-shared-here = Olet jo jakanut tämän tuloksen täällä. Jos haluat jakaa sen toisella kanavalla, käytä siellä komentoa `/ttt daily`.
refuse-no-game = Sinulla ei ole peliä tällä kanavalla. Aloita peli komennolla `/ttt start` tai etsi omasi komennolla `/ttt games`.
refuse-not-your-game = Et ole mukana tässä pelissä. Aloita oma komennolla `/ttt start`.
refuse-not-your-turn = Nyt ei ole sinun vuorosi. Odota vastustajan siirtoa.
refuse-game-over = Peli on päättynyt. Aloita uusi komennolla `/ttt start`.
refuse-game-gone = Peli ei ole enää tallessa. Aloita uusi komennolla `/ttt start`.
refuse-unreadable-cell = En tunnista tuota ruuduksi. Anna kirjain ja numero väliltä `a1`–{ $last }.
refuse-off-board = Ruutu on laudan ulkopuolella. Valitse ruutu väliltä `a1`–{ $last }.
refuse-taken = { $cell } on varattu. Valitse tyhjä ruutu.
refuse-wrong-board = Nyt pelataan toisella laudalla. Valitse ruutu väliltä { $first }–{ $last }.
refuse-closed-board = Tuo lauta on jo voitettu. Valitse ruutu avoimelta laudalta.
refuse-unreadable-column = En tunnista tuota sarakkeeksi. Anna kirjain väliltä `a`–{ $letter } tai numero väliltä `1`–{ $number }.
refuse-column-full = Sarake { $column } on täynnä. Valitse toinen.
refuse-lands-elsewhere = Tuossa sarakkeessa merkki putoaisi ruutuun { $cell }. Pelaa siihen ruutuun tai toiseen sarakkeeseen.
refuse-position-changed = Peli eteni sillä välin. Katso lautaa ja yritä uudelleen.
refuse-early-draw = Tasapeliä voi ehdottaa, kun molemmat ovat siirtäneet. Siihen asti `/ttt resign` päättää pelin ilman tulosta.
refuse-offer-stands = Tässä pelissä on ehdotus, joka odottaa vastausta. Yritä uudelleen, kun siihen on vastattu tai se on rauennut.
refuse-offer-declined = Edellinen ehdotuksesi hylättiin. Tee siirto ennen uutta ehdotusta.
refuse-own-offer = Tämä on oma ehdotuksesi. Odota vastustajan vastausta.
refuse-offer-hidden = Vastustaja ei näkisi ehdotustasi, koska sinulta puuttuu täällä Käytä ulkoisia sovelluksia -oikeus. Pyydä sitä ylläpitäjältä.
refuse-nothing-to-undo = Sinulla ei ole peruttavaa siirtoa. Tee ensin siirto.
refuse-undo-rated = Luokitellussa pelissä siirtoja ei voi perua. Jos haluat pelin, jossa voi, käytä komentoa `/ttt start rated:false`.
refuse-undo-arena = Areenalla siirtoja ei voi perua. Jos haluat pelin, jossa voi, käytä komentoa `/ttt start rated:false`.
refuse-hint = Vihjeitä saa vain peleissä tietokonetta vastaan. Tämän pelin jälkeen 🔍 näyttää parhaat siirrot.
refuse-rematch-started = Uusinta on jo alkanut. `/ttt board` näyttää sen niin kauan kuin se on kesken.
refuse-opponent-forgotten = Vastustajasi tiedot on poistettu, joten uusinta ei onnistu. Käytä komentoa `/ttt start`.
refuse-cannot-post = Areena tarvitsee kanavan palvelimella, jonka jäsen olen, ja minun on voitava nähdä kanava ja lähettää sinne viestejä. Kysy ylläpitäjältä tai kokeile toista kanavaa.
refuse-out-of-range = Valinnan { $option } on oltava väliltä 1–{ $limit }.
refuse-arena-running = Tällä kanavalla on jo areena. Liity siihen tai käytä toista kanavaa.
refuse-arena-over = Areena on päättynyt. Kun sen viimeinen peli on ohi, `/ttt arena` aloittaa uuden.
refuse-arena-full = Tämä areena on täynnä (pelaajia: { $limit }). Aloita uusi toisella kanavalla komennolla `/ttt arena`.
refuse-excluded = Tämä palvelin on sulkenut sinut pois areenoiltaan. Kysy ylläpitäjältä.
refuse-finish-first = Pelaa ensin pikapelisi tällä kanavalla loppuun ja paina sitten uudelleen.
refuse-not-your-arena = Areenan voi lopettaa vain sen aloittaja tai joku, jolla on oikeus Hallinnoi palvelinta tai Hallinnoi tapahtumia. Jos et halua enää pelata, pysy vain poissa jonosta.
refuse-last-games = Uusia pareja ei enää muodosteta. Viimeiset pelit voi pysäyttää vain joku, jolla on oikeus Hallinnoi palvelinta tai Hallinnoi tapahtumia.
refuse-staff-host = Tällä palvelimella areenan voivat aloittaa vain ne, joilla on oikeus Hallinnoi palvelinta tai Hallinnoi tapahtumia. Pyydä jotakuta heistä.
refuse-puzzle-closed = Pulma ei ole enää avoinna. Tämän päivän pulman saat komennolla `/ttt daily`.
refuse-practice-closed = Pulma ei ole enää tallessa. Saat uuden komennolla `/ttt puzzle`.
refuse-no-such-puzzle = Pelimuodon { $mode } pulmissa voitetaan enintään { $limit } siirrolla. Valitse pienempi `win_in` tai toinen `mode`.
refuse-puzzle-has-keys = Tuo komento on pelejä varten. Pulmassa siirrät painamalla näppäintä sen laudan alla. Jos lauta on kadonnut, käytä komentoa { $command }. Pelit löydät komennolla `/ttt games`.
refuse-result-hidden = Kukaan muu ei näkisi tulostasi, koska sinulta puuttuu täällä Käytä ulkoisia sovelluksia -oikeus. Jaa se muualla komennon `/ttt daily` kautta.
refuse-cannot-post-there = En voinut julkaista tuolla kanavalla, joten asetuksia ei muutettu. Anna minulle siellä oikeudet Näytä kanava ja Lähetä viestejä tai valitse toinen kanava, ja yritä uudelleen.
refuse-post-unconfirmed = Discord ei ole vahvistanut viestiäni tuolla kanavalla, joten asetuksia ei muutettu. Viesti voi vielä ilmestyä. Yritä hetken kuluttua uudelleen.
refuse-daily-on-and-off = `daily_channel` ottaa päivittäisen julkaisun käyttöön ja `daily_off` poistaa sen käytöstä. Jätä toinen pois.
refuse-bot-stats = Boteilla ei ole tilastoja. Valitse ihminen.
refuse-no-such-season = Tällä palvelimella on meneillään kausi { $season }. Valitse se tai jokin aiempi kaudesta 1 alkaen.
refuse-season-over = Tuo kausi on jo päättynyt. Nykyisen kauden voit lopettaa komennolla `/ttt-admin new-season`.
refuse-server-only = Tuo toimii vain palvelimella. `/ttt stats` toimii täälläkin.
refuse-manage-server = Siihen tarvitaan Hallinnoi palvelinta -oikeus. Kysy ylläpitäjältä.
refuse-turn-seconds = Valinnan `turn_seconds` on oltava väliltä 1–604800 (seitsemän päivää) tai 0, jolloin käytetään oletusta.
refuse-not-an-emoji = Valinnan { $option } on oltava yksi emoji (tavallinen tai tämän palvelimen oma) tai `default`.
refuse-reserved-emoji = Tuolla emojilla on laudoilla muu käyttö. Anna valinnalle { $option } jokin toinen.
refuse-same-marks = Molemmilla olisi sama merkki. Valitse kaksi erilaista.
refuse-unavailable = En saa juuri nyt yhteyttä tietokantaani, joten siirtoa tai toimintoa ei tehty. Mitään ei kadonnut: yritä hetken kuluttua uudelleen.
refuse-unconfirmed = Tietokannassani tapahtui juuri virhe, joten en tiedä, tallentuiko siirto tai toiminto. Jos tallentui, se näkyy pian laudalla; jos ei, yritä uudelleen.
refuse-forget-unfinished = Avoimet pelisi ja haasteesi on lopetettu, mutta tietokannassani tapahtui virhe ennen kuin tietosi poistettiin. Käytä komentoa `/ttt forget` hetken kuluttua uudelleen.
refuse-forget-unconfirmed = Tietokannassani tapahtui virhe kesken kaiken. Osa peleistäsi on voinut päättyä, ja tietosi voivat olla yhä tallessa. Käytä komentoa `/ttt forget` hetken kuluttua uudelleen.
refuse-internal = Minulla meni jotain vikaan. Yritä uudelleen tai katso pelisi tilanne komennolla `/ttt board`.

describe-ttt = Pelaa ristinollaa
describe-start = Haasta joku tai pelaa tietokonetta vastaan
describe-start-opponent = Kenet haastat. Jätä pois, niin kuka tahansa voi liittyä
describe-start-mode = Millä säännöillä pelataan
describe-start-level = Pelaa tietokonetta vastaan tällä tasolla
describe-start-first = Kuka aloittaa
describe-start-clock = Siirtoaika. Oletuksena palvelimen asetus
describe-start-rated = Vaikuttaako peli luokituksiin. False tekee ystävyyspelin
describe-start-private = True: pelaa tietokonetta vastaan niin, että vain sinä näet pelin
describe-start-rules = Oma peli pelimuodon sijaan, esim. 5x5 win 4 lose 3
describe-move = Tee siirto ruudun nimellä
describe-move-cell = Ruutu, esim. b2. Painovoimassa sarake, esim. d
describe-board = Näytä lautasi uudelleen
describe-draw = Ehdota tasapeliä
describe-undo = Peru viime siirtosi
describe-hint = Pyydä tietokoneelta vihje
describe-resign = Luovuta pelisi tai peru haasteesi
describe-games = Etsi pelisi
describe-arena = Järjestä täällä turnaus
describe-arena-mode = Millä säännöillä pelataan
describe-arena-minutes = Kesto minuutteina. Oletus on 15
describe-arena-clock = Siirtoaika. Oletus on 30 sekuntia, Ultimatessa minuutti
describe-arena-starts-in = Minuutteja alkuun. Sillä välin voi ilmoittautua
describe-arena-rules = Oma peli pelimuodon sijaan, esim. 5x5 win 4 lose 3
describe-daily = Ratkaise päivän pulma
describe-puzzle = Harjoittele pulmilla niin paljon kuin haluat
describe-puzzle-mode = Pulmien säännöt
describe-puzzle-win-in = Montako siirtoa voitto vaatii. Oletuksena pulmat mukautuvat tasoosi
describe-stats = Näytä tulokset ja luokitukset
describe-stats-player = Kenen tilastot näytetään
describe-leaderboard = Näytä parhaat
describe-leaderboard-mode = Tulostaulun pelimuoto
describe-leaderboard-season = Näytettävä kausi. Oletuksena nykyinen
describe-forget = Poista tietosi
describe-help = Ohjeet komentoihin, ruutuihin ja pelimuotoihin
describe-settings = Tarkastele tai muuta palvelimen ristinolla-asetuksia
describe-settings-language = Kieli, jota botti käyttää täällä
describe-settings-turn-seconds = Siirtoaika sekunteina, tai 0 (oletusaika)
describe-settings-x-mark = Yksi emoji aloittajalle, tai default
describe-settings-o-mark = Yksi emoji toisena siirtävälle, tai default
describe-settings-daily-channel = Julkaise pulma tällä kanavalla joka päivä, tästä hetkestä alkaen
describe-settings-daily-off = True lopettaa pulman julkaisun
describe-settings-arena-hosts = Kuka voi aloittaa areenan
describe-settings-default-mode = Pelimuoto, jos sitä ei valita
describe-settings-quiet = True pitää yksinpelit, tilastot ja tulostaulut yksityisinä ja kanavan siistinä
describe-admin = Hallinnoi palvelimen ristinollan tulostauluja
describe-exclude = Sulje joku pois tulostauluilta ja areenoilta
describe-exclude-player = Kuka suljetaan pois
describe-include = Kumoa poissulkeminen
describe-include-player = Kuka otetaan takaisin mukaan
describe-new-season = Lopeta tämä kausi ja aloita luokitukset alusta
command-challenge-user = Pelaa ristinollaa

terminal-welcome = Aloita kaksinpeli kirjoittamalla `start` tai peli tietokonetta vastaan kirjoittamalla `start hard`. Kirjoita sitten ruutu, kuten `b2`, tai [hakasulkeissa] oleva sana. `daily` avaa päivän pulman ja `puzzle` harjoituspulman. `help` luettelee komennot ja niiden valinnat, ja `quit` lopettaa.
terminal-player = Pelaaja { $number }
terminal-computer = Tietokone
terminal-options = Valinnat, kuten `/ttt start mode:big level:hard`
terminal-deadline = (jäljellä { $time })
