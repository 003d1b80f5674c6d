### Spanish, model-made.

## Names

language-name = Español
list-separator = {", "}
planet = { $planet ->
    [mercury] Mercurio
    [venus] Venus
    [earth] Tierra
    [mars] Marte
    [jupiter] Júpiter
    [saturn] Saturno
    [uranus] Urano
    [neptune] Neptuno
   *[pluto] Plutón
}
level-title = { $planet } { $number }
level-name = { $id ->
    [mercury-1] Cuenca Caloris
    [venus-5] Monte Maat
    [venus-6] Monte Sapas
    [venus-7] Cráter Mead
    [venus-8] Monte Sif
    [venus-12] Montes Maxwell
    [earth-3] Sáhara
    [earth-4] Gran Barrera de Coral
    [earth-5] Cataratas Victoria
    [earth-6] Gran Cañón
    [earth-7] Amazonas
    [earth-8] Lago Baikal
    [earth-9] Monte Fuji
    [earth-10] Fosa de las Marianas
    [earth-11] Antártida
    [earth-12] La Luna
    [mars-1] Fobos
    [mars-3] Cráter Gale
    [mars-4] Cráter Jezero
    [mars-5] Cidonia
    [mars-6] Monte Elíseo
    [mars-12] Monte Olimpo
    [jupiter-3] Amaltea
    [jupiter-4] Tebe
    [jupiter-5] Ío
    [jupiter-6] Ganímedes
    [jupiter-7] Gran Mancha Roja
    [jupiter-11] Pasífae
    [jupiter-12] Calisto
    [saturn-2] Dafnis
    [saturn-4] Prometeo
    [saturn-7] Tetis
    [saturn-8] Encélado
    [saturn-9] Rea
    [saturn-10] Jápeto
    [saturn-11] Titán
    [saturn-12] División de Cassini
    [uranus-2] Ofelia
    [uranus-4] Crésida
    [uranus-5] Porcia
    [uranus-6] Julieta
    [uranus-7] Oberón
    [neptune-1] Náyade
    [neptune-2] Talasa
    [neptune-5] Larisa
    [neptune-6] Hipocampo
    [neptune-7] Proteo
    [neptune-8] Nereida
    [neptune-11] Gran Mancha Oscura
    [neptune-12] Tritón
    [pluto-1] Estigia
    [pluto-3] Cerbero
    [pluto-4] Hidra
    [pluto-6] Montes Hillary
    [pluto-7] Cráter Burney
    [pluto-10] Caronte
    [pluto-11] Monte Wright
    [pluto-12] Montes Tenzing
    [asteroids-3] Palas
    [asteroids-5] Psique
    [asteroids-8] Higía
    [three-colors-1] Estrella Polar
    [three-colors-3] Alfa Centauri
    [three-colors-8] Cástor
    [many-colors-1] Nebulosa del Anillo
    [many-colors-2] Nebulosa de la Hélice
    [many-colors-3] Nebulosa del Cangrejo
    [many-colors-4] Nebulosa Roseta
    [many-colors-5] Nebulosa de la Laguna
    [many-colors-6] Nebulosa Trífida
    [many-colors-7] Nebulosa del Águila
    [many-colors-8] Nebulosa de Carina
    [diagonal-1] Rectángulo Rojo
    [diagonal-2] Cuadrado Rojo
    [diagonal-3] Reloj de Arena
    [diagonal-4] Mariposa
    [diagonal-5] Bumerán
    [diagonal-6] Araña Roja
    [diagonal-7] Cangrejo del Sur
    [diagonal-8] Cruz de Einstein
    [hollow-5] Sagitario A*
    [knight-1] Cabeza de Caballo
    [torus-1] Toro de Ío
    [torus-2] Cinturón de Van Allen
    [torus-3] Anillo de Febe
    [torus-4] Cinturón de Kuiper
    [torus-5] Anillo de Fomalhaut
    [torus-6] Cinturón de Gould
    [torus-7] Rueda de Carro
    [torus-8] Objeto de Hoag
    [hex-1] La Colmena
    [hex-3] Aldebarán
    [hex-4] Pólux
    [hex-5] Proción
    [hex-6] Sirio
    [hex-7] Hexágono Invernal
    [hex-8] Hexágono de Saturno
    [constellations-1] Triángulo
    [constellations-2] Casiopea
    [constellations-3] Lira
    [constellations-4] Osa Menor
    [constellations-5] Cisne
    [constellations-6] Orión
    [constellations-8] Escorpio
    [matrix-1] Euclides
    [venus-night-1] Alba y ocaso
    [venus-night-2] Tránsito
    [venus-night-3] Zigzag
    [venus-night-4] Arco
    [venus-night-5] La Y oscura
    [venus-night-6] Creciente
    [venus-night-7] Yunque
    [venus-night-8] Pentagrama
    [earth-night-1] Hora cero
    [earth-night-2] Luces de ciudad
    [earth-night-3] Cuatro esquinas
    [earth-night-4] Ecuador
    [earth-night-5] Faros
    [earth-night-6] Puerto cerrado
    [earth-night-7] Cambio de marea
    [earth-night-8] Tres balizas
    [mars-night-1] Primera nube
    [mars-night-2] Dos lunas
    [mars-night-3] Remolino
    [mars-night-4] Casquete polar
    [mars-night-5] Borde del cráter
    [mars-night-6] Canales
    [mars-night-7] Dunas
    [mars-night-8] Tormenta global
    [jupiter-night-1] Primera banda
    [jupiter-night-2] Meridiano
    [jupiter-night-3] Cinturón ecuatorial
    [jupiter-night-4] Zonas
    [jupiter-night-5] Ojo rojo
    [jupiter-night-6] Cuatro sombras
    [jupiter-night-7] Collar de perlas
    [jupiter-night-8] Corrientes en chorro
    [saturn-night-1] Anillo interior
    [saturn-night-2] Pequeña luna
    [saturn-night-3] La brecha
    [saturn-night-4] Hexágono polar
    [saturn-night-5] Pastoras
    [saturn-night-6] Radios
    [saturn-night-7] Trenza
    [saturn-night-8] Tres anillos
    [uranus-night-1] Inclinación
    [uranus-night-2] Última cuenta
    [uranus-night-3] Eje
    [uranus-night-4] Largo invierno
    [uranus-night-5] Galón
    [uranus-night-6] Lluvia oblicua
    [uranus-night-7] Lluvia de diamantes
    [uranus-night-8] Equinoccio
    [neptune-night-1] Tridente
    [neptune-night-2] Tres arcos
    [neptune-night-3] Cirros
    [neptune-night-4] Mancha oscura
    [neptune-night-5] Géiseres
    [neptune-night-6] Oleaje
    [neptune-night-7] Torbellino
    [neptune-night-8] Aguas profundas
    [pluto-night-1] Orilla lejana
    [pluto-night-2] Bruma
    [pluto-night-3] Mundo doble
    [pluto-night-4] La ballena
    [pluto-night-5] Celdas de hielo
    [pluto-night-6] Cuchillas
    [pluto-night-7] Cinturón de Kuiper
    [pluto-night-8] Corazón
    [engine-room-1] Encendido
    [engine-room-2] Caja de fusibles
    [engine-room-3] Barras colectoras
    [engine-room-4] Lámpara de señales
    [engine-room-5] Tren de engranajes
    [engine-room-6] Marcha atrás
    [engine-room-7] Sincronizador
    [engine-room-8] A toda máquina
    [lit-only-1] Primera luz
    [lit-only-2] Yesca
    [lit-only-3] Llama prestada
    [lit-only-4] Última brasa
    [lit-only-5] Mecha
    [lit-only-6] Brasero
    [lit-only-7] Farol
    [lit-only-8] Incendio
    [toggle-1] Parpadeo
    [toggle-2] Péndulo
    [toggle-3] El rodeo
    [toggle-4] Púlsar
    [toggle-5] Mareas
    [toggle-6] Eclipse
    [toggle-7] Faro
    [toggle-8] Cefeida
    [andromeda] Andrómeda
    [antlia] Máquina Neumática
    [apus] Ave del Paraíso
    [aquarius] Acuario
    [aquila] Águila
    [ara] Altar
    [aries] Aries
    [auriga] Auriga
    [bootes] Boyero
    [caelum] Cincel
    [camelopardalis] Jirafa
    [cancer] Cáncer
    [canes-venatici] Perros de Caza
    [canis-major] Can Mayor
    [canis-minor] Can Menor
    [capricornus] Capricornio
    [carina] Quilla
    [cassiopeia] Casiopea
    [centaurus] Centauro
    [cepheus] Cefeo
    [cetus] Ballena
    [chamaeleon] Camaleón
    [circinus] Compás
    [columba] Paloma
    [coma-berenices] Cabellera de Berenice
    [corona-australis] Corona Austral
    [corona-borealis] Corona Boreal
    [corvus] Cuervo
    [crater] Copa
    [crux] Cruz del Sur
    [cygnus] Cisne
    [delphinus] Delfín
    [dorado] Dorado
    [draco] Dragón
    [equuleus] Caballito
    [eridanus] Erídano
    [fornax] Horno
    [gemini] Géminis
    [grus] Grulla
    [hercules] Hércules
    [horologium] Reloj
    [hydra] Hidra
    [hydrus] Hidra Macho
    [indus] Indio
    [lacerta] Lagarto
    [leo] Leo
    [leo-minor] León Menor
    [lepus] Liebre
    [libra] Libra
    [lupus] Lobo
    [lynx] Lince
    [lyra] Lira
    [mensa] Mesa
    [microscopium] Microscopio
    [monoceros] Unicornio
    [musca] Mosca
    [norma] Escuadra
    [octans] Octante
    [ophiuchus] Ofiuco
    [orion] Orión
    [pavo] Pavo Real
    [pegasus] Pegaso
    [perseus] Perseo
    [phoenix] Fénix
    [pictor] Pintor
    [pisces] Piscis
    [piscis-austrinus] Pez Austral
    [puppis] Popa
    [pyxis] Brújula
    [reticulum] Retículo
    [sagitta] Flecha
    [sagittarius] Sagitario
    [scorpius] Escorpio
    [sculptor] Escultor
    [scutum] Escudo
    [serpens] Serpiente
    [sextans] Sextante
    [taurus] Tauro
    [telescopium] Telescopio
    [triangulum] Triángulo
    [triangulum-australe] Triángulo Austral
    [tucana] Tucán
    [ursa-major] Osa Mayor
    [ursa-minor] Osa Menor
    [vela] Velas
    [virgo] Virgo
    [volans] Pez Volador
    [vulpecula] Raposa
    [locks-1] Pestillo
    [locks-2] Contrapeso
    [locks-3] Cerrojo
    [locks-4] Trinquete
    [locks-5] Cardán
    [locks-6] Esclusa
    [locks-7] Retrógrado
    [locks-8] La cámara acorazada
   *[other] { $name }
}
guest-title = Tu cielo
medal = { $medal ->
    [gold] Oro
    [silver] Plata
   *[bronze] Bronce
}
medal-count = { $count } { $count ->
    [one] medalla
   *[other] medallas
} de { $medal ->
    [gold] oro
    [silver] plata
   *[bronze] bronce
}
command = { $command ->
    [up] Subir
    [down] Bajar
    [left] Ir a la izquierda
    [right] Ir a la derecha
    [press] Pulsar una estrella
    [mark] Marcar a lápiz
    [rule-out] Descartar
    [note] Nota
    [look] Mirar
    [undo] Deshacer
    [redo] Rehacer
    [restart] Reiniciar
    [hint] Pista
    [lesson] Lección
    [solution] Solución
    [telescope] Telescopio
    [sweep] Barrer una fila
    [survey] Marcar la fila de arriba
    [net] Cubo desplegado
    [help] Ayuda
    [full-screen] Pantalla completa
   *[back] Volver
}
key-space = Espacio
key-enter = Intro
right-click = clic derecho
key-aside = {" "}({ $key })
long-touch = pulsación larga

## The map

voyage = Viaje
begin = Empezar: { $level }
continue = Continuar: { $level }
locked = Bloqueado
unfinished = En curso
best = Tu récord: { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
all-gold = Oro en todos los cielos. Este planeta es tuyo.
how-to-open = Bloqueado. Apaga { $count ->
    [one] un cielo más
   *[other] { $count } cielos más
} en { $planet ->
    [Tierra] la Tierra
   *[other] { $planet }
} para viajar hasta aquí.
planet-progress = { $cleared } de { $total } apagados, { $golds } con oro
planet-idea = { $planet ->
    [mercury] Al pulsar una estrella, cambian ella y sus vecinas. Apágalas todas.
    [venus] Nueve estrellas, y una receta para cada una.
    [earth] Todo cielo se puede barrer. El oro pide un camino más corto.
    [mars] El barrido deja uno de siete patrones.
    [jupiter] Cada luz que deja el barrido tiene su respuesta.
    [saturn] Cada cielo tiene una sola solución: el oro está a tu alcance.
    [uranus] Un cielo simétrico tiene una solución simétrica.
    [neptune] Cada cielo tiene 256 soluciones. Encuentra la más corta.
   *[pluto] Cien estrellas y solo diez decisiones.
}

## Play

moves = Jugadas
minimum = Mínimo
best-known = Mínimo conocido
assisted = Con ayuda: bronce como máximo
silver-within = Plata hasta { $moves } jugadas
bronze-for-any = Bronce si lo apagas
clear-marks = Borrar marcas
cell-ring = pulsa aquí
cell-marked = marcada

telescope-always = Aquí barrer siempre despeja el cielo, aunque rara vez con el mínimo de jugadas. Pulsa bajo cada estrella encendida, fila a fila.
telescope-every = Barre y busca lo que quede en la fila de abajo. A su lado están las pulsaciones de arriba que lo anulan.
telescope-per-light = Cada estrella que deja un barrido tiene aquí su fila: las pulsaciones de arriba que la anulan. Las filas se suman.
telescope-basis = Suma cada fila cuya primera estrella haya dejado el barrido. La suma da las pulsaciones de arriba que las anulan.
telescope-left = Queda
telescope-press = Pulsa
telescope-sum = Aquí verás la suma
telescope-row = Queda abajo: { $left }. Pulsa arriba: { $press }.
telescope-applies = Se aplica ahora. { $row }
telescope-sum-is = La suma. { $row }
telescope-advice = En la fila de arriba, pulsa { $count ->
    [one] la columna
   *[other] las columnas
} { $columns }.

result-gold = { $moves ->
    [one] Una jugada.
   *[other] { $moves } jugadas.
} Es imposible hacerlo en menos.
result-best-known = { $moves } jugadas. No se conoce un camino más corto.
result-above = { $moves } jugadas. Se puede hacer en { $minimum }.
result-assisted = Apagado con ayuda. Inténtalo por tu cuenta para ganar plata u oro.
result-opened = Ya puedes viajar a { $planet ->
    [Tierra] la Tierra
   *[other] { $planet }
}.
next = Siguiente
fly-on = Volar a { $planet ->
    [Tierra] la Tierra
   *[other] { $planet }
}
finish = Terminar el viaje
try-again = Reintentar
back-to-map = Volver al mapa

ending-title = Las estrellas duermen
ending-text = Has llegado de Mercurio a Plutón, y a tu espalda la noche está en calma. Gracias por viajar con nosotros.
ending-golds-left = { $count ->
    [0] Todos los cielos son de oro. No queda nada por demostrar.
    [one] Un cielo aún espera su oro.
   *[other] { $count } cielos aún esperan su oro.
}

## For screen readers

say-started = { $title }, { $name }. El mínimo es { $minimum }.
say-pressed = Pulsada. { $cell }.
say-swept = Fila barrida con { $count } pulsaciones.
say-undone = Jugada deshecha.
say-restarted = Nivel reiniciado.
say-marked = Marcada.
say-unmarked = Marca borrada.
say-cleared = Cielo resuelto. { $medal }.
say-state = { $lit ->
    [one] 1 estrella encendida
   *[other] { $lit } estrellas encendidas
}, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.

## Files

notice-title = No se pudo leer un archivo
notice-missing = No estaba, así que el juego ha abierto su copia de seguridad.
notice-restored = Estaba dañado, así que el juego ha abierto su copia de seguridad. El archivo dañado se conserva.
notice-set-aside = Estaba dañado, así que el juego ha empezado uno nuevo. El archivo dañado se conserva.
notice-salvage = Puedes recuperar lo que queda de él en Ajustes, en Copias conservadas.
notice-newer = Es de una versión más reciente de Stars Out y se queda como está. Puedes jugar, pero no se guardará nada en él. Actualiza el juego para usarlo.
notice-unreadable = Se queda como está. Puedes jugar, y el juego guardará en cuanto pueda. El sistema dice: { $reason }
notice-reset-title = Un nuevo viaje
notice-reset = Tu progreso empieza de cero. Puedes recuperar la partida anterior en Ajustes, en Copias conservadas.
notice-not-reset-title = No se ha borrado nada
notice-not-reset = No se pudo conservar la partida anterior, así que tu progreso sigue igual. El sistema dice: { $reason }
notice-ok = Seguir jugando
window-not-opened = El juego no puede abrir su ventana. Necesita OpenGL: instala o actualiza el controlador gráfico y vuelve a iniciarlo.
window-crashed = El juego se ha detenido por un fallo propio. Vuelve a iniciarlo y seguirá donde estaba.
cannot-save = El juego no puede guardar y seguirá intentándolo. { $reason }
bad-link = Este enlace lleva a «{ $target }», que no es un nivel ni un código. Puede que esté cortado o que sea para un Stars Out más reciente.

## Help, settings and about

help-rules-title = Cómo se juega
help-rules = Al pulsar una estrella, cambian ella y sus vecinas de arriba, abajo, izquierda y derecha. Apágalas todas para dejar el cielo a oscuras.
help-tools = Deshacer retira una jugada. Las marcas a lápiz anotan lo que piensas pulsar. El telescopio muestra un método que siempre funciona. Nada de esto te cuesta una medalla.
help-first-tools = Deshacer retira una jugada, y las marcas a lápiz anotan lo que piensas pulsar. Nada de esto te cuesta una medalla.
help-medals-title = Medallas
help-gold = Oro: el mínimo, el menor número posible de jugadas.
help-silver = Plata: hasta 1,5 veces el mínimo, o el mínimo + 2 si es más.
help-bronze = Bronce: basta con apagar el cielo.
help-slips = Con niebla, ganas oro sin tropiezos y plata con hasta dos, o más en un tablero grande. Cada pista después de la gratuita cuenta como un tropiezo.
help-assisted = Si miras la solución, o una pista que señale una fila o una estrella, ganas bronce. Reinicia para intentarlo de nuevo.
help-tab = Siguiente control
help-scroll = Desplazar

settings = Ajustes
language = Idioma
language-system = Sistema
text-size = Tamaño del texto
volume = Volumen
reduced-motion = Reducir movimiento
open-all = Abrir todos los planetas
reset = Borrar el progreso…
reset-question = ¿Empezar de cero, sin medallas? Tu partida anterior se conservará y podrás recuperarla aquí.
reset-no = Conservar mi progreso
reset-yes = Empezar de cero
kept-copies = Copias conservadas
kept-how = Lo que recuperes se añade a lo que ya tienes.
kept-reset = La partida anterior a un reinicio, con { $medals ->
    [one] una medalla
   *[other] { $medals } medallas
}
kept-damaged = Una partida dañada, en la que { $medals ->
    [one] se lee una medalla
   *[other] se leen { $medals } medallas
}
kept-deleted = La colección eliminada «{ $name }»
kept-original = La colección «{ $name }» tal como se escribió a mano
kept-bring-back = Recuperar
kept-delete = Eliminar esta copia
make-room = Hacer sitio…
make-room-how = El almacenamiento está lleno. Exporta primero tu progreso y elimina luego lo que no necesites: copias conservadas, colecciones o intentos sin terminar de otros puzles ({ $attempts }). Las medallas se quedan.
drop-attempts = Eliminar esos intentos
may-evict = Este navegador puede borrar tu progreso para hacer sitio o tras una larga ausencia.
may-evict-dismiss = Entendido
progress = Tu progreso
progress-in-folder = Se guarda en { $folder }
progress-in-browser = Se guarda en este navegador y se pierde si borras los datos del sitio. Expórtalo para tener una copia.
progress-export = Exportar progreso…
progress-import = Importar progreso…
open-folder = Abrir la carpeta
progress-exported = Tu progreso y tus colecciones se han exportado en un solo archivo.
progress-no-place = No se ha elegido ningún archivo, así que no se ha exportado nada.
progress-not-exported = No se ha exportado nada. { $reason }
progress-imported = Importado. Medallas nuevas o mejores: { $medals }. Colecciones nuevas: { $packs }.
progress-partly-imported = Importado. Medallas nuevas o mejores: { $medals }. Colecciones nuevas: { $packs }. Colecciones que no se han podido leer o guardar: { $left }.
progress-no-file = No se ha elegido ningún archivo. Si no apareció el diálogo, suelta el archivo en esta página.
progress-unchanged = No ha cambiado nada. { $reason }
progress-not-ours = Este archivo no contiene progreso de Stars Out. Las colecciones y los tableros se abren en el Taller.
progress-damaged = Este archivo está dañado o incompleto. Vuelve a exportarlo.
progress-newer = Este archivo necesita una versión más reciente de Stars Out.
keys = Teclas
keys-listening = Pulsa una tecla…
keys-reserved = { $key } sirve para manejar el juego y no se puede cambiar.
keys-taken = { $key } ya es la tecla de «{ $command }».
keys-take = Usarla aquí
keys-reset = Restablecer las teclas

about = Acerca de
about-version = Versión { $version }
about-game = Un juego de Lights Out hecho con Rust y egui. Sus planetas se pintan y sus notas se tocan mientras juegas.
about-credits = Tiger Electronics publicó Lights Out en 1995. Dar un planeta a cada tamaño de tablero es una idea de Unstar, de Periastro Studio.
about-sky = Las estrellas y las figuras de las constelaciones proceden de d3-celestial, de Olaf Frohn.
about-translations = Las traducciones al español y al japonés las ha hecho un modelo de lenguaje.
about-licenses = Licencias de las fuentes, las estrellas y las bibliotecas

## The telescope's other lenses, and the naked eye

previous = Anterior
following = Siguiente
place = fila { $row } columna { $column }
cell-shaded = resaltada
lens-table = Barrido
lens-quiet = Patrones mudos
recipe = Receta de la fila { $row } columna { $column }: pulsa { $presses }.
recipes-how = Cada ficha es una receta: sus aros cambian solo su estrella. Elige una para anotarla.
quiet-how = Ninguno de estos cambia nada. Debajo ves cuántas marcas añadiría (en verde en el tablero) y anularía (en rojo).
quiet-mark-sweep = Marcar un barrido
quiet-count = { $count ->
    [one] 1 marca
   *[other] { $count } marcas
}{ $clears ->
    [yes] : el cielo se apaga
   *[no] : no es una solución
}
quiet-pattern = El patrón silencioso { $number } añade { $added } y anula { $removed }
naked-eye = Ganado a simple vista
naked-eye-possible = Se resuelve a simple vista
naked-eye-offer = A simple vista: oro solo con mirar, sin herramientas
naked-eye-lost = Reinicia para intentarlo a simple vista
result-naked-eye = Y a simple vista: sin herramientas.
help-naked-eye = A simple vista: oro solo con mirar, sin herramientas, en los cielos que muestran un ojo.

## Lessons. Their arguments are figures, or the keys of the commands that they are named after.

lesson-title = { $topic ->
    [FirstPress] Qué hace una pulsación
    [OddCross] Par o impar
    [Crosses] Cruces
    [Edges] Cruces en el borde
    [Overlaps] Cruces que se solapan
    [ShorterWay] Un camino más corto
    [Recipes] Recetas
    [RowByRow] Fila a fila
    [TopRow] La fila de arriba decide
    [RowsAdd] Las filas se suman
    [OneSolution] Una sola solución
    [Symmetry] Simetría
    [PatternsCombine] Los patrones se combinan
   *[TenEquations] Diez ecuaciones
}
lesson-dismiss = Cerrar la lección
lesson-first-press = { $input ->
    [touch] Apaga todas las estrellas. Al tocar una, cambian ella y las de al lado.
   *[keys] Apaga todas las estrellas. Al hacer clic en una, cambian ella y las de al lado. También sirven las flechas y { $press }.
}
lesson-presses-cancel = Dos pulsaciones en la misma estrella se anulan, pero cuentan como dos jugadas. Deshacer{ $undo } retira una sin coste.
lesson-sweep-begins = Para barrer, busca la fila más alta con alguna luz. Pulsa justo debajo de cada estrella encendida y la fila se apagará. Sigue con la siguiente.
lesson-sweep-goes-on = Ahora pulsa bajo las estrellas encendidas de la fila { $row }. En la Tierra un barrido siempre lo apaga todo.
lesson-sweep-left = { $count ->
    [one] Queda una estrella
   *[other] Quedan { $count } estrellas
} y no hay más filas debajo. Abre el telescopio{ $telescope } y consulta la tabla.
lesson-rows-add = { $count } estrellas sobrantes eligen { $count } filas de la tabla. Súmalas: una columna con dos aros se anula. Las flechas dan la suma. Pon una marca de lápiz ({ $mark }) en cada una, sin pulsar aún.
lesson-press-marks = Ahora pulsa cada casilla que tenga marca de lápiz, en cualquier orden. Puede que otras estrellas se enciendan por el camino.

## Hints and the review

idea-crosses = Desde aquí { $presses ->
    [one] falta una pulsación
   *[other] faltan { $presses } pulsaciones
}. { $whole ->
    [0] Ninguna de las cruces que necesitas está toda encendida: busca una con una estrella apagada donde otra la solapa.
    [one] Una de las cruces que necesitas está toda encendida.
   *[other] { $whole } de las cruces que necesitas están todas encendidas.
}
idea-recipes = { $lit ->
    [one] Hay una estrella encendida. Su receta, en el telescopio, tiene { $presses } pulsaciones
   *[other] Hay { $lit } estrellas encendidas. Sus recetas, en el telescopio, suman { $presses } pulsaciones
}, y quedan { $left } al anularse las parejas.
idea-sweep = Pulsar bajo cada estrella encendida, fila a fila, apaga el cielo desde aquí en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}. No hay nada más corto.
idea-top-row-first = Barrer desde aquí dejaría { $count ->
    [one] una estrella
   *[other] { $count } estrellas
} en la fila de abajo. Así que aún falta pulsar arriba.
idea-read-table = { $lit ->
    [one] Queda una estrella
   *[other] Quedan { $lit } estrellas
} en la fila de abajo. La tabla del telescopio lo convierte en { $presses ->
    [one] una pulsación
   *[other] { $presses } pulsaciones
} arriba.
hint-warning = Esta pista es gratis. La siguiente señala dónde y limita este intento al bronce.
hint-more = Pide otra para saber más.
hint-row = La siguiente pulsación está en: { $band }.
hint-star = Pulsa aquí: { $place }. { $reason }
reason-only-way-up = Las filas de arriba no necesitan más pulsaciones, así que solo esta puede apagar la estrella que tiene encima.
reason-sweep-leaves = Solo con barrer, pulsando bajo cada luz, { $count ->
    [one] quedaría una estrella encendida
   *[other] quedarían { $count } estrellas encendidas
} abajo. Por eso hay que pulsar en la fila de arriba.
reason-sweep-is-longer = Barrer sin más también lo apagaría, pero con { $count ->
    [one] una jugada más
   *[other] { $count } jugadas más
}.
reason-part-of = { $count ->
    [one] Con eso se apaga el cielo.
   *[other] Así empieza un camino de { $count } jugadas.
}
review = ¿Por qué no oro?
review-cancelled = Las que se anulan
review-quiet = Un patrón mudo
review-shortest = El camino más corto
review-cancelled-text = En las estrellas rojas volviste al punto de partida: { $count } pulsaciones no sirvieron de nada. Los anillos son las que quedan.
review-quiet-text = Pulsar el patrón verde no cambia nada. Al sumarlo a tus anillos, quita más de lo que añade: { $count } menos.
review-shortest-text = { $count ->
    [one] Esta pulsación apaga
   *[other] Estas { $count } pulsaciones apagan
} el cielo.

## The Observatory

observatory = Observatorio
observatory-welcome = Por qué funciona todo, en diez capítulos breves. En cada uno hay algo que tocar.
next-chapter = Capítulo siguiente
chapter-title = { $chapter ->
    [numbers] Estrellas como números
    [gauss] Gauss, paso a paso
    [recipes] Recetas
    [quiet] Patrones mudos
    [counting] ¿Cuántas soluciones?
    [sweeping] Barrer es eliminar
    [shortest] La solución más corta
    [all-lit] Todo encendido
    [charts] Por qué funcionan las noches
   *[history] Historia
}
chapter-summary = { $chapter ->
    [numbers] Un cielo es una lista de unos y ceros, y cada estrella es una ecuación.
    [gauss] Enciende las estrellas que quieras y mira cómo la eliminación lo resuelve.
    [recipes] Si A tiene inversa, cada estrella se puede cambiar sola, y eso resuelve cualquier cielo.
    [quiet] Algunos conjuntos de pulsaciones no cambian nada. Deciden qué cielos se pueden apagar.
    [counting] Un tamaño tiene una sola solución, y el siguiente, miles.
    [sweeping] Cambia la fila de arriba y observa la de abajo.
    [shortest] Encontrar una solución es fácil. Encontrar la mejor, no.
    [all-lit] Un cielo lleno siempre se puede apagar. Veamos por qué.
    [charts] Un número dice más que una luz, y eso hace justa una noche.
   *[history] Medio siglo de juguetes y teoremas.
}
size = Tamaño
presses = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
even = { $count }: par
odd = { $count }: impar
start-again = Empezar de nuevo
another-sky = Otro cielo
can-be-cleared = Este cielo se puede apagar.
cannot-be-cleared = Este cielo no se puede apagar.
star-number = Estrella { $number }
numbers-equation = Cada x vale 1 si pulsas esa estrella. Las pulsaciones que llegan a esta deben sumar su estado, y 1 + 1 = 0.
numbers-vector = Escribe 1 por encendida y 0 por apagada, y este cielo es el vector b = { $vector }. Toca una estrella para cambiarla.
numbers-matrix = Un tablero de { $side }×{ $side } necesita una matriz A de { $cells }×{ $cells }: una fila por cada una de sus { $cells } estrellas y una columna por cada pulsación. La columna { $number } es lo que cambia al pulsar la estrella { $number }. Apagar el cielo es resolver Ax = b.
numbers-blocks = ⊗ pone una copia de la matriz derecha donde la izquierda tiene un 1, y ceros en lo demás. Cada bloque de A une una fila del tablero con otra. Apaga y enciende los términos.
term-itself = I: la propia estrella
term-vertical = M⊗I: arriba y abajo
term-horizontal = I⊗M: a los lados
gauss-equations = Una ecuación por estrella
gauss-next = Paso siguiente
gauss-back = Paso atrás
gauss-end = Hasta el final
gauss-play = Jugar la respuesta
gauss-start = Cada fila de [A | b] es la ecuación de una estrella. Intercambiar filas, o sumar una a otra, nunca cambia las soluciones. El objetivo es dar a cada incógnita un pivote: un 1 que está solo en su columna, en una fila propia.
gauss-step = Paso { $step } de { $steps }: { $what }
gauss-swap = intercambia R{ $to } y R{ $from } para subir un 1 como pivote de { $unknown }.
gauss-add = suma R{ $from } a R{ $to } para que solo el pivote conserve { $unknown }.
gauss-free = ninguna fila sin usar contiene { $unknown }, así que su columna no tiene pivote. Es libre: pulses o no esa estrella, las demás se ajustan.
gauss-contradiction = R{ $row } dice ahora 0 = 1. Ninguna pulsación puede cumplirlo, así que este cielo no se puede apagar.
gauss-dark = Todas las incógnitas valen 0: este cielo ya está apagado. Enciende alguna estrella.
gauss-answer = Cada fila con pivote da su incógnita en la columna b. Pulsa: { $stars }. { $free ->
    [0] Es la única solución.
   *[other] Las { $free } incógnitas libres quedan en 0; al elegirlas salen { $solutions } soluciones.
}
gauss-playing = Ahora pulsas de verdad. Pulsa cada estrella con anillo.
gauss-played = El cielo está a oscuras, tal como prometían las ecuaciones.
recipes-text = En 3×3 la matriz A tiene inversa. Cada columna de A⁻¹ es una receta: pulsaciones que cambian una estrella y ninguna más. Elige varias y se sumarán. Una pulsación repetida se anula.
recipes-picked = { $recipes ->
    [0] Elige una receta y mira qué hacen sus pulsaciones.
    [one] Una receta: { $count } pulsaciones y solo cambia una estrella.
   *[other] Los anillos son la suma de las { $recipes } recetas: { $count } en total.
}
recipes-challenge = Reto de cinco estrellas
recipes-goal = Apágalas solo con recetas. { $count ->
    [one] Queda una estrella
   *[other] Quedan { $count } estrellas
}.
recipes-won = ¡Apagado! Cinco recetas suman solo { $count } pulsaciones: los anillos.
quiet-part-play = Juega uno
quiet-part-test = Prueba de paridad
quiet-part-tally = Uno de cada cuatro
quiet-part-solutions = Cuatro soluciones
quiet-press-next = Pulsar el siguiente anillo
quiet-play-text = Un patrón mudo q cambia cada estrella un número par de veces: Aq = 0. En { $side }×{ $side }, todo patrón mudo es suma de algunos de estos { $count }.
quiet-play-left = Pulsa todos los anillos y observa. { $count ->
    [one] Queda uno
   *[other] Quedan { $count }
}.
quiet-play-done = { $count } pulsaciones, y nada ha cambiado.
quiet-test-text = Enciende el cielo que quieras. Se puede apagar si y solo si comparte un número par de estrellas con cada patrón mudo.
quiet-test-even = Todas las cuentas son pares: este cielo se puede apagar.
quiet-test-odd = Hay una cuenta impar: este cielo no se puede apagar.
quiet-test-why = A es simétrica, así que toda pulsación cambia un número par de estrellas de un patrón mudo. Una cuenta impar sigue impar y nunca llega a 0. Contando dimensiones se ve que no hay otro obstáculo.
quiet-tally-text = Un cielo de 5×5 debe superar dos pruebas de paridad, y uno al azar supera cada una la mitad de las veces. Así que uno de cada cuatro debería tener solución. Pruébalo.
quiet-tally-draw = { $count ->
    [one] 1 cielo al azar
   *[other] { $count } cielos al azar
}
quiet-tally = Con solución, { $cleared } de { $tried }: { $percent } %
quiet-tally-levels = Todos los niveles del viaje están entre los afortunados. Cada uno es lo que unas pulsaciones hacen de un cielo apagado, y esas mismas lo deshacen.
quiet-solutions-text = Una solución más un patrón silencioso sigue siendo una solución. El 5×5 tiene los dos patrones de la primera pestaña y un tercero que es su suma. Así que todo cielo resoluble tiene exactamente cuatro soluciones. Elige una para verla en el tablero.
counting-chart = d(n): el número de patrones mudos independientes en un tablero de n×n
counting-side = Lado del tablero
counting-result = En { $side }×{ $side }, d = { $nullity }. Soluciones de cada cielo resoluble: { $count }.
counting-gcd = mcd = { $gcd }
counting-polynomials = Son los polinomios de Chebyshov, con 1 + 1 = 0. d es el grado del máximo común divisor de fₙ(x) y fₙ(x + 1).
counting-why = El motivo: las raíces de fₙ son los valores propios de M. Los de A = I + M⊗I + I⊗M son entonces 1 + λ + μ, con λ y μ raíces. Eso da 0 justo cuando μ = λ + 1, así que cada raíz común de los dos polinomios, contada con su multiplicidad, aporta un patrón mudo.
sweeping-text = Este cielo empezó todo encendido. Elige las pulsaciones t en la fila verde y el barrido hará las demás. Así, { $cells } incógnitas son en realidad { $side }. Un barrido simple deja r abajo, y cada pulsación de arriba suma su columna de la matriz C.
sweeping-left = { $count ->
    [one] Queda una estrella
   *[other] Quedan { $count } estrellas
} abajo. Busca una fila de arriba que no deje ninguna.
sweeping-dark = No queda nada: esta fila de arriba resuelve el cielo.
sweeping-rank = El rango de una matriz es su número de pivotes: cuántas de sus columnas son independientes. C tiene rango { $rank } de { $side }. { $rank ->
    [0] Es toda ceros: la fila de arriba no influye, así que barrer apaga todo cielo resoluble.
   *[other] Por eso un barrido puede acabar de { $patterns } formas, contando la apagada.
} El rango que falta, { $nullity }, es el número de patrones mudos independientes.
shortest-text = Este cielo tiene { $total } soluciones: una cualquiera, sola o sumada a un patrón mudo. Recórrelas de la más larga a la más corta.
shortest-chart = Cuántas soluciones hay de cada longitud
shortest-slider = Número de solución
shortest-shown = Pulsaciones: { $count }. { $extra ->
    [0] No hay ninguna más corta.
   *[other] Son { $extra } más que el mínimo.
}
shortest-hard = La eliminación encuentra enseguida una solución, pero no dice nada de su longitud. El juego demuestra el mínimo comparando las 2ᵈ. Aquí es fácil, pero con d grande es inviable: es el problema de decodificar un código lineal, y no se conoce un método rápido.
all-lit-challenge = El reto: apaga este cielo en { $minimum }. Jugadas hasta ahora: { $moves }.
proof-next = Línea siguiente
proof-goal = La prueba de paridad cuenta las estrellas encendidas de cada patrón mudo q. Aquí lo están todas, así que basta ver que todo q tiene un número par de estrellas.
proof-quiet = q no cambia nada. Así que los cambios que sus pulsaciones hacen en sus propias estrellas suman un número par.
proof-expand = Esos cambios son de dos tipos: una estrella que se cambia a sí misma, y dos vecinas que se cambian entre sí.
proof-pairs = Las vecinas se cambian en ambos sentidos, así que esos cambios van por parejas y se anulan.
proof-done = Queda un cambio por cada estrella de q. Luego son un número par, y el cielo lleno se puede apagar. Es el teorema de Sutner.
all-lit-conditions = La demostración no usa la cuadrícula. Solo necesita dos colores, enlaces de doble sentido y pulsaciones que cambien su propia estrella. El veredicto del resolutor con todo encendido:
all-lit-case = { $case ->
    [torus] Un toro
    [hex] Hexágonos
    [cube] Un cubo
    [diagonal] Pulsaciones en diagonal
    [knight] Saltos de caballo
    [hollow] 3×3 sin cambiar la estrella pulsada
    [colors] 2×2 con tres colores
    [one-way] Un anillo de tres con enlaces de un solo sentido
   *[classic] El juego clásico
}
history-year = Año
history-date = { $year ->
    [1970] Años 70
   *[other] { $year }
}
history-text = { $date ->
    [merlin] Merlin, el juego portátil de Parker Brothers, incluye un precursor de 3×3. Sus pulsaciones son algo distintas: pulsa una esquina o un lado para verlo.
    [xl] El XL-25 de Vulcan Electronics trae el tablero de 5×5. Tiene además un modo en el que cada pulsación llega a un salto de caballo, como aquí.
    [sutner] Klaus Sutner estudia el juego como autómata celular y demuestra que, en cualquier grafo, el tablero todo encendido se puede apagar.
    [tiger] Tiger Electronics publica Lights Out, de un equipo con Avi Olti y Gyora Benedek. Después llegan Lights Out 2000, Deluxe y Cube.
    [anderson] Marlow Anderson y Todd Feil resuelven el juguete con álgebra lineal y muestran qué tableros se pueden apagar. Esta esquina solitaria no se puede.
    [survey] Rudolf Fleischer y Jiajin Yu reúnen los muchos resultados en un estudio. Este 4×4 tiene dieciséis soluciones, aunque algunos artículos digan que solo una.
   *[unstar] Unstar, de Periastro Studio, da un planeta a cada tamaño de tablero. Stars Out le debe esa idea.
}
history-to-go = Se puede apagar con { $count ->
    [one] una pulsación más
   *[other] { $count } pulsaciones más
}.
history-dark = El cielo está a oscuras.
history-reading = Para saber más

## Variants

shape = Forma
shape-name = { $shape ->
        [torus] Toro
        [hex] Hexágono
        [cube] Cubo
        [graph] Grafo
       *[grid] Cuadrícula
    }
rule = Regla
rule-name = { $rule ->
        [hollow] Hueca
        [diagonal] Diagonal
        [knight] Caballo
        [wired] A medida
    [king] Rey
    [rook] Torre
       *[plus] Cruz
    }
colors = Colores
color-count = { $count } colores
color-cycle = { $count } colores: apagada → { $steps } → apagada
width = Ancho
height = Alto
step-down = Menos: { $name }
step-up = Más: { $name }
row = fila { $row }
row-and-column = fila { $row }, columna { $column }
face = { $face ->
        [0] cara superior
        [1] cara izquierda
        [2] cara frontal
        [3] cara derecha
        [4] cara trasera
       *[5] cara inferior
    }
half = { $half ->
        [0] mitad superior
       *[1] mitad inferior
    }
numbered-star = estrella { $number }
cell-changes = la número { $number } cambia [{ $cells }]
value-dark = apagada
value-lit = encendida
value-color = color { $color }
goal-is = Meta para cada estrella: { $value }
idea-footprints = { $input ->
        [touch] Pulsa una estrella y deshaz la jugada
       *[keys] Señala una estrella
    } para ver qué cambia al pulsarla, y busca esa forma en el cielo. El orden no importa, y ninguna estrella necesita más de { $most ->
        [one] una pulsación
       *[other] { $most } pulsaciones
    }.
opening = Preparando el cielo…
cancel = Cancelar
too-large = La ventana admite tableros de hasta { $limit } casillas. La línea de comandos resuelve otros mayores.
already-cleared = Este cielo ya está resuelto.

## Deep space

deep-space = Espacio profundo
packs = Colecciones
packs-about = Cada colección es una variante del juego. Los números sugieren un orden.
twist = La novedad
pack = { $pack ->
        [asteroids] Asteroides
        [three-colors] Tres colores
        [many-colors] Multicolor
        [diagonal] Diagonal
        [hollow] Cruz hueca
        [knight] Caballo
        [torus] Toro
        [hex] Hexágono
        [cube] Cubo
        [constellations] Redes
    [engine-room] Sala de máquinas
    [lit-only] Solo encendidas
    [toggle] Alternancia
    [locks] Cerraduras
       *[matrix] Matriz
    }
pack-twist = { $pack ->
        [asteroids] Una roca es un hueco en el cielo: no se puede pulsar, y eso rompe el barrido.
        [three-colors] Cada pulsación avanza un color: apagada, 1, 2 y otra vez apagada.
        [many-colors] Cada pulsación avanza un color, y tras el último la estrella se apaga.
        [diagonal] Cada pulsación forma una X: cambia la estrella y las de sus esquinas.
        [hollow] Cada pulsación cambia las vecinas, pero no la propia estrella.
        [knight] Cada pulsación cambia la estrella y las que están a un salto de caballo.
        [torus] Los bordes se unen: lo que sale por un lado entra por el otro.
        [hex] El cielo es un panal, donde cada estrella tiene hasta seis vecinas.
        [cube] Las pulsaciones cruzan las aristas. Gira el cubo arrastrándolo, o con Mayús y las flechas.
        [constellations] Cada pulsación viaja por las líneas, y por las flechas en un solo sentido.
    [engine-room] Interruptores y diales. Cada interruptor muestra las estrellas que cambia, y +2 o −1 indica cuánto gira una estrella.
    [lit-only] Solo se puede pulsar una estrella encendida, así que el orden importa.
    [toggle] Pulsa una estrella encendida, luego una apagada, luego una encendida, y así.
    [locks] Las placas se deslizan en ambos sentidos y arrastran a otras, pero ninguna pasa de sus topes.
       *[matrix] Suma unas filas a otras hasta que cada una tenga su propia incógnita, y pulsa lo que indiquen.
    }
row-operation = Operación de filas
rows-add = Sumar
rows-swap = Intercambiar
rows-pick = Cada fila es una ecuación: x₁ es 1 si pulsas la estrella 1, y b es 1 si brilla. Elige una fila y súmala a otra. Logra en cada una un 1 dorado, solo en su columna.
rows-locked = Las estrellas siguen bloqueadas. Suma filas hasta que cada fila con incógnitas tenga un 1 dorado, y la columna b dirá qué pulsar.
rows-add-to = ¿A qué fila sumas R{ $row }? Elige R{ $row } otra vez para soltarla.
rows-swap-with = ¿Con qué fila intercambias R{ $row }?
rows-added = Ahora R{ $row } dice { $equation }. { $count ->
        [one] A una fila aún le falta
       *[other] A { $count } filas aún les falta
    } un 1 dorado.
rows-reduced = ¡Reducida! La columna b da cada incógnita dorada. Pulsa { $count ->
        [one] la estrella con anillo
       *[other] las { $count } estrellas con anillo
    }.
rows-free = ¡Reducida! Las incógnitas violetas son libres, y cada elección es una solución. Esta lleva { $count ->
        [one] una pulsación
       *[other] { $count } pulsaciones
    }.
free-unknown = Incógnita libre { $unknown }
idea-reduce = Toma una fila sin un 1 dorado y elige una de sus incógnitas. Suma esa fila a todas las demás que tengan esa incógnita.
idea-read-matrix = Los anillos son la solución que muestran las filas. Si hay una incógnita libre, prueba sus dos valores antes de pulsar.
hint-equation = Suma R{ $row } a otra fila.
hint-addition = Suma R{ $from } a R{ $to }. Las dos tienen { $unknown }, así que la suma no.
free-play = Juego libre
toys = Los juguetes clásicos
with-holes = Con asteroides
difficulty = Dificultad
difficulty-name = { $level ->
        [easy] Fácil
        [hard] Difícil
       *[medium] Media
    }
new-sky = Nuevo cielo
sample = Un ejemplo
daily = Cielo del día
play = Jugar
daily-not-yet = Este cielo aún no ha salido.
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date = { $day } de { $month } de { $year }
month-of-year = { $month } de { $year }
weekday = { $day ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[6] dom
    }
month-before = Mes anterior
month-after = Mes siguiente
streak = { $count ->
        [0] Aún no hay racha
        [one] Racha: 1 día
       *[other] Racha: { $count } días
    }
streak-rule = Un día cuenta para la racha si resuelves su cielo ese mismo día y sin ayuda.
copy-result = Copiar resultado
copied = copiado
with-help = con ayuda

## The Workshop

workshop = Taller
editor = Editor
bring-in = Importar
own-packs = Mis colecciones
goal = Meta
tool-stars = Estrellas
tool-holes = Huecos
tool-links = Enlaces
tool-stars-how = { $colors ->
    [2] Toca o arrastra para pintar las estrellas tal como las ves ahora.
   *[other] Toca cada estrella hasta que muestre su posición actual. Los estados pueden tener nombres propios: mira «Forma, regla y meta».
}
tool-stars-how-with-goal = { $how } Las estrellas pequeñas de las esquinas son la meta.
tool-holes-how = Toca una casilla para quitarla o para reponerla.
tool-links-how = { $colors ->
    [2] Toca las estrellas que cambian al pulsar: { $press }. Con clic derecho o pulsación larga eliges qué estrella enlazar.
   *[other] Toca cada estrella una vez por cada paso que avanza al pulsar: { $press }. Con clic derecho o pulsación larga eliges qué estrella enlazar.
}
fill-dark = Apagar todo
fill-lit = Encender todo
answer-cleared = Todas las estrellas cumplen ya la meta. Pinta algunas, o pega un tablero, y la respuesta aparecerá aquí.
answer-length = { $kind }: { $presses }
answer-solutions = Soluciones: { $count }
answer-list = Púlsalas en cualquier orden y ve tachándolas.
answer-tick = Tachar: { $place }
answer-searching = Buscando algo más corto: { $percent } %
answer-stop = Detener
answer-impossible = No tiene solución
answer-parity = Mira las estrellas rojas. Cada pulsación cambia un número par de ellas o ninguna, pero el número de las que deben cambiar es { $count }, que es impar.
answer-weights = Cuenta los pasos que debe dar cada estrella roja, multiplicados por su número: { $total } en total. Pero cada pulsación da un múltiplo de { $colors } de esos pasos, y { $total } no lo es.
play-draft = Jugar este tablero
share = Compartir este cielo
copy-code = Copiar código
copy-link = Copiar enlace
copy-text = Copiar texto
copy-flip = Copiar ID de Flip
save-to-pack = Guardar en una colección…
bring-in-how = Pega, suelta, abre o escribe un tablero, una captura, un código, un ID o una partida de Flip, o una colección.
bring-in-text = El texto que se va a leer
bring-in-long = El texto es demasiado largo para mostrarlo aquí.
reading = Leyendo…
bring-in-waiting = Aquí aparecerá lo leído. Escribe una fila por línea, con 1 para encendida y 0 para apagada. También valen celdas copiadas de una hoja de cálculo.
bring-in-read = { $variant }, encendidas: { $count }
bring-in-classic = Reglas clásicas: una pulsación cambia una estrella y sus cuatro vecinas.
open-file = Abrir un archivo…
no-file-opened = No se ha elegido ningún archivo. Si no apareció el diálogo, suelta el archivo en esta ventana o pega su texto.
erase-text = Borrar
swap-lit = Invertir encendidas y apagadas
which-is-lit = Cuál es la encendida
numbered-from-one = Tu { $last } se muestra como apagada.
numbered-from = Los estados se numeran desde
symbol-means = Qué significa { $symbol }
use-board = Usar este tablero
level-count = { $count ->
        [one] Una colección de un nivel
       *[other] Una colección de { $count } niveles
    }
add-pack = Añadir a mis colecciones
own-packs-none = Una colección guarda tus propios tableros, para ganar medallas o para compartirlos. Aún no tienes ninguna.
save-to-new-pack = Guardar en una colección nueva
save-here = Guardar el borrador aquí
saved-here = El borrador ya está aquí
new-pack-name = Mi colección { $number }
new-level-name = Cielo { $number }
pack-name = Nombre de la colección
level-name-field = Nombre del nivel
exported = Archivo guardado.
saved-unasked = Este escritorio no tiene diálogo de archivos, así que se ha guardado como { $file }
delete-pack = Eliminar colección
delete-level = Eliminar nivel
delete-sure = Eliminar de verdad
edit-level = Copiar al editor
move-earlier = Mover a la posición anterior
move-later = Mover a la posición siguiente
pack-broken = No se ha podido leer { $file }. { $problem }
pack-unsaved = El cambio no se ha guardado. { $problem }
pack-rewritten = «{ $name }» se escribió a mano y el juego la guarda sin sus comentarios. El original está en Ajustes, en Copias conservadas.

## What is wrong with something brought in

problem-empty = En este texto no hay ningún tablero.
problem-ragged = La línea { $line } tiene { $found ->
        [one] una casilla
       *[other] { $found } casillas
    }, y las demás { $expected }.
problem-one-line = Hay { $count } casillas en una sola línea. Elige el tamaño del tablero.
problem-ambiguous = El tablero tiene { $first } y { $second }, y cualquiera podría ser la encendida.
problem-spaces = La línea { $line } no está espaciada como una fila de casillas encendidas, y los espacios no pueden ser casillas. Escribe cada casilla apagada como 0 o como un punto.
problem-two-readings = La línea { $line } tiene marcas o campos vacíos que podrían ser casillas o solo formato. Elige el tamaño del tablero.
problem-empty-and-dark = Este tablero usa «{ $symbol }» y también casillas vacías para las apagadas, como en la línea { $line }. Usa solo una de las dos formas.
problem-two-darks = La línea { $line } tiene «{ $second }», pero este tablero escribe las apagadas como «{ $first }». Usa un solo símbolo para ellas y quita las marcas que no sean casillas.
problem-lit-or-dark = El tablero solo tiene { $symbol }, que podría ser encendida o apagada.
problem-colors = La línea { $line } tiene un { $value }, que necesita más de { $colors } colores.
problem-stray = La línea { $line } tiene «{ $symbol }», que en este tablero no es ni encendida ni apagada.
problem-digit = La línea { $line } tiene «{ $symbol }», pero con más de dos colores cada casilla es una cifra.
problem-text = La línea { $line } es texto, y solo puede serlo un título encima del tablero.
problem-brackets = Los corchetes de la línea { $line } no encierran filas.
problem-outline = La línea { $line } no encaja en esta forma: { $shape }.
problem-wiring = Los enlaces deben definir la pulsación de cada casilla exactamente una vez.
problem-misfit = El tablero, su forma, su regla y sus colores no encajan entre sí.
problem-code = Este código está mal escrito o incompleto.
problem-code-version = Este código está mal escrito, o necesita un Stars Out más reciente.
problem-several-codes = Hay varios códigos. Impórtalos de uno en uno.
problem-flip-seed = Esto es una semilla del generador de Flip. En Flip, copia el ID desde Game > Specific.
problem-flip-id = Este ID de Flip está mal escrito o incompleto.
problem-flip-save = La línea { $line } de esta partida de Flip está dañada.
problem-other-game = Esta es una partida de { $game }, no de Flip.
problem-pack-syntax = La línea { $line } no tiene el formato de una colección: { $cause }
problem-pack-level = Línea { $line }, en el tablero de { $id }: { $cause }
problem-same-id = Línea { $line }: un nivel anterior también tiene el id «{ $id }», y cada uno necesita el suyo.
problem-pack-version = Esta colección necesita un Stars Out más reciente.
problem-pack-changed = La colección se había modificado desde otro sitio, y se ha vuelto a leer.
problem-file-size = El archivo supera el límite de { $limit } MiB.
problem-system = El sistema dice: { $reason }
problem-full = El almacenamiento está lleno.
problem-denied = No hay permiso para usar el almacenamiento.
problem-gap = La línea { $line } puede ser una separación bajo el título o una fila apagada. Quita esa línea o el título.
problem-other-size = La línea { $line } da un tamaño, y el tablero de debajo tiene otro.
problem-from-one = La línea { $line } tiene un { $colors }, pero los valores van de 0 a { $last }. ¿Los estados se numeran desde 1?
problem-too-high = La línea { $line } tiene un { $value }, pero los valores van de 0 a { $last }.
problem-not-a-value = La línea { $line } tiene { $number }, que no es un valor. Cada casilla es una sola cifra, desde 0.
problem-mask = La línea { $line } tiene { $mask }, pero no se leen máscaras de bits. Escribe el tablero en filas de 0 y 1.
problem-cells-and-text = La línea { $line } tiene una fila de casillas junto a un texto. Quita el texto, o la línea si es un título.
problem-blocks = Estos { $count } bloques de filas pueden ser un tablero o varios. Elige el tamaño para unirlos, o impórtalos de uno en uno.
problem-save = Esto es una partida guardada de Stars Out, no un puzle. Para traer sus medallas, elige Importar progreso en los ajustes.
problem-link = Este enlace no contiene un código. Si nombra un nivel, pégalo en el mapa para jugarlo.
problem-settings = Estos son ajustes de Stars Out, no un puzle. Trae un tablero, un código o una colección.
problem-picture = Es una imagen en otro formato. Guárdala como PNG, JPEG o WebP, y abre ese archivo.
problem-not-text = Este archivo no es texto. Guarda las hojas de cálculo como CSV, y los documentos como texto sin formato.
warning-skipped = Se ha omitido «{ $text }» en la línea { $line }, que no forma parte del tablero.
warning-gap = Las filas de antes y después del hueco que precede a la línea { $line } se han leído como un solo tablero.
warning-digits = { $group }, en la línea { $line }, se ha leído como una casilla por cifra.
warning-lit-word = «{ $word }» se ha leído como una casilla encendida.
warning-holes = ~ se ha leído como un hueco, pero puede significar apagada.
warning-repeated = La pulsación { $press } nombra dos veces la casilla { $cell }, que solo cambia una vez. Escribe { $cell }*2 para dos pasos.
warning-level = En el nivel { $id }: { $warning }
warning-more = Más avisos como estos: { $count }
tilde-dark = Apagada
other-draft = Abrir el borrador de otra ventana
job-crashed = Esto se ha detenido por un fallo del juego. No has perdido nada.
draft-is-cleared = El borrador ya está resuelto, así que no hay nada que guardar.

## Charts and the night side

sentence-separator = {" "}
planet-by-night = { $planet } de noche
undiscovered = ¿Qué constelación?
clear-nights = Noches claras
clear-nights-about = Noches sin niebla: todos los indicios están a la vista desde el principio.
night-idea = { $planet ->
    [venus] Deduce cada pulsación, levanta la niebla y descubre una constelación real.
    [earth] Los números cuentan las pulsaciones a su alrededor, y las nubes ocultan una estrella.
    [mars] Sin sitio: en un 1 no cabe un par.
    [jupiter] Sus bandas cuentan las pulsaciones de filas y columnas.
    [saturn] Dentro: resta una cuenta de otra.
    [uranus] Solape: lo que comparten dos cuentas no basta.
    [neptune] Hueco y Reserva: una estrella dentro de una cuenta.
   *[pluto] Cadena: tres indicios a la vez, en el cielo más oscuro.
}
one-more = Una más
one-more-note = A tu nivel
tonight = Esta noche
tonight-note = Una cada día
atlas = Atlas
zoom-in = Acercar
zoom-out = Alejar
see-in-atlas = Verla en el Atlas
atlas-sky = El cielo. Las flechas van de un lugar a otro. { $chosen }
atlas-waiting = Aquí hay una constelación bajo la niebla. Resuelve esta noche para ver cuál es.
atlas-found = { $count } de { $total }
# What is said of a constellation once it is found.
lore = { $id ->
    [andromeda] Una princesa del mito griego. La mancha que hay a su lado es la galaxia de Andrómeda, cuya luz ha viajado 2,5 millones de años.
    [antlia] Lacaille le dio nombre en la década de 1750, cuando llenó el cielo austral de instrumentos científicos. Representa una bomba de vacío.
    [apus] Su nombre latino significa «sin pies»: las primeras pieles de esta ave que llegaron a Europa no los tenían.
    [aquarius] El aguador. Una de sus débiles estrellas rojas, TRAPPIST-1, tiene siete planetas del tamaño aproximado de la Tierra.
    [aquila] Su estrella más brillante, Altair, gira en unas nueve horas, tan deprisa que se ensancha por el ecuador.
    [ara] En el mito griego, los dioses juraron sobre este altar luchar juntos contra los titanes.
    [aries] El carnero cuyo vellocino de oro fue a buscar Jasón. Hace más de dos mil años, el Sol estaba aquí al empezar la primavera boreal.
    [auriga] La brillante Capella parece una sola estrella, pero son dos gigantes amarillas que giran una en torno a la otra.
    [bootes] Tiene forma de cometa de papel. La anaranjada Arturo es la estrella más brillante al norte del ecuador celeste.
    [caelum] La herramienta del grabador. Es de las constelaciones más pequeñas y tenues.
    [camelopardalis] Los griegos llamaron a este animal «camello leopardo», por su cuello y sus manchas.
    [cancer] El cangrejo. En su centro está el Pesebre, una mancha que el telescopio de Galileo separó en estrellas.
    [canes-venatici] Aquí está el Remolino, la primera galaxia en la que se vio una espiral.
    [canis-major] Sigue los pasos de Orión. Sirio es la estrella más brillante de todo el cielo nocturno.
    [canis-minor] Proción significa «antes del perro»: desde Grecia, sale poco antes que Sirio.
    [capricornus] Una cabra con cola de pez. Los babilonios ya la dibujaban así hace más de tres mil años.
    [carina] La quilla de la nave Argo. Canopo, la segunda estrella más brillante de la noche, sirve de guía a las sondas espaciales.
    [cassiopeia] Una reina vanidosa del mito griego, con forma de W. En 1572 estalló aquí una estrella que se veía de día.
    [centaurus] Alfa Centauri es el sistema de estrellas más cercano al Sol, a poco más de cuatro años luz.
    [cepheus] Un rey con forma de casa. Su estrella Delta se hincha y se encoge cada cinco días, y las de su clase permiten medir el universo.
    [cetus] Un monstruo marino. En su cuello está Mira, «la maravillosa», que desaparece de la vista y vuelve cada once meses.
    [chamaeleon] Está cerca del polo sur celeste. Sus nubes oscuras son cunas de nuevas estrellas.
    [circinus] El instrumento para trazar círculos. Solo hay tres constelaciones más pequeñas.
    [columba] La paloma que Noé soltó desde el arca. El Sol se aleja de esta parte del cielo.
    [coma-berenices] Berenice fue una reina de Egipto que ofreció su cabellera para que su esposo volviera a salvo.
    [corona-australis] Los griegos veían en ella una guirnalda, caída a los pies del arquero.
    [corona-borealis] El regalo de boda de Ariadna. A su lado, una estrella débil estalló en 1866 y otra vez en 1946.
    [corvus] Apolo lo envió por agua, pero se quedó esperando a que maduraran unos higos, y luego mintió.
    [crater] La copa de Apolo. Según el mito, queda para siempre fuera del alcance del cuervo sediento.
    [crux] La más pequeña de las 88. Su brazo largo apunta hacia el polo sur celeste.
    [cygnus] Vuela a lo largo de la Vía Láctea. En su cuello está Cygnus X-1, el primer agujero negro identificado.
    [delphinus] Lee al revés sus estrellas Sualocin y Rotanev y tendrás a Nicolaus Venator, un astrónomo de Palermo.
    [dorado] El dorado, un pez de mares cálidos. Aquí está casi toda la Gran Nube de Magallanes, una pequeña galaxia vecina.
    [draco] Se enrosca en torno a la Osa Menor. Su estrella Thuban era la polar cuando se construyeron las pirámides.
    [equuleus] Solo se dibuja su cabeza. Es la segunda constelación más pequeña.
    [eridanus] El río. Serpentea desde el pie de Orión hasta Achernar, «el final del río», muy al sur.
    [fornax] El telescopio Hubble miró fijamente uno de sus rincones oscuros y encontró unas diez mil galaxias.
    [gemini] Los gemelos Cástor y Pólux. Cástor son en realidad seis estrellas, y Pólux quizá tenga un planeta.
    [grus] Es una de las doce figuras trazadas con las estrellas que midieron unos navegantes neerlandeses hacia 1595.
    [hercules] El héroe, de rodillas y cabeza abajo. En 1974 se envió un mensaje de radio hacia su gran cúmulo de estrellas.
    [horologium] Un reloj de péndulo, como los que usaban los astrónomos para medir el paso de cada estrella.
    [hydra] La mayor de las 88. Se extiende más de un cuarto de vuelta alrededor del cielo.
    [hydrus] La pequeña serpiente de agua. Se desliza entre las dos Nubes de Magallanes.
    [indus] Recibió su nombre tras un viaje neerlandés a las Indias Orientales. Su estrella Épsilon está a solo doce años luz.
    [lacerta] Un pequeño zigzag. Una de sus «estrellas» resultó ser el núcleo ardiente de una galaxia lejana.
    [leo] El león, cuya melena tiene forma de hoz. Cada noviembre salen de aquí las Leónidas.
    [leo-minor] Por un descuido tiene una estrella llamada Beta, pero ninguna llamada Alfa.
    [lepus] Se agazapa a los pies de Orión. Contiene la estrella carmesí de Hind, una de las más rojas que se conocen.
    [libra] La balanza, el único signo del zodiaco que no es un ser vivo. Sus dos estrellas más brillantes aún se llaman como las pinzas del escorpión.
    [lupus] En 1006 estalló aquí una estrella, la más brillante de la que hay registro.
    [lynx] Hevelius la llamó así porque hace falta vista de lince para verla.
    [lyra] La lira de Orfeo. Dentro de unos doce mil años, la brillante Vega será la estrella polar.
    [mensa] La montaña de la Mesa, sobre Ciudad del Cabo. Es la constelación más tenue, y parte de una Nube de Magallanes le hace de bruma.
    [microscopium] Su joven estrella AU tiene planetas, y sigue rodeada por un disco de polvo.
    [monoceros] Está entre los dos perros de Orión. Sus estrellas son tenues, pero guarda la nebulosa Roseta.
    [musca] Está justo al sur de la Cruz del Sur. Es el único insecto del cielo.
    [norma] No tiene estrellas Alfa ni Beta: ambas pasaron a Escorpio al cambiar los límites.
    [octans] Un instrumento de navegación. Aquí está el polo sur celeste, sin ninguna estrella brillante que lo señale.
    [ophiuchus] El portador de la serpiente. El Sol lo cruza cada diciembre, aunque no es un signo del zodiaco.
    [orion] El cazador, con tres estrellas por cinturón. La roja Betelgeuse es tan grande que, en el lugar del Sol, se tragaría a Marte.
    [pavo] Su estrella más brillante se llama Peacock, «pavo real» en inglés, porque los aviadores necesitaban un nombre para ella.
    [pegasus] El caballo alado, con un gran cuadrado por cuerpo. En 1995 se halló aquí el primer planeta de otra estrella como el Sol.
    [perseus] El héroe que mató a Medusa. El ojo del monstruo es Algol, que se oscurece cada tres días cuando su compañera pasa por delante.
    [phoenix] El ave que renace de sus cenizas. Su estrella más brillante, Ankaa, lleva el nombre árabe del ave.
    [pictor] El caballete del pintor. El primer disco de polvo fotografiado en torno a otra estrella fue el de su estrella Beta.
    [pisces] Dos peces atados con una cuerda. El Sol está aquí en el equinoccio de marzo.
    [piscis-austrinus] Bebe el agua que vierte Acuario. Fomalhaut significa «la boca del pez».
    [puppis] La popa de la nave Argo. La antigua nave era tan grande que los astrónomos la partieron en tres.
    [pyxis] Está junto a la nave Argo, aunque Jasón nunca tuvo brújula.
    [reticulum] La mira del ocular con la que Lacaille midió casi diez mil estrellas australes.
    [sagitta] La tercera constelación más pequeña. Griegos, romanos y árabes vieron aquí una flecha.
    [sagittarius] El arquero, cuyas estrellas brillantes dibujan una tetera. Tras ellas está el centro de nuestra galaxia, con su gran agujero negro.
    [scorpius] El escorpión, que sale cuando Orión se pone. Su corazón rojo es Antares, «la rival de Marte».
    [sculptor] El taller del escultor. Aquí miras directamente fuera de nuestra galaxia, hacia su polo sur.
    [scutum] El escudo del rey Juan Sobieski de Polonia. Sobre él brilla una de las nubes más claras de la Vía Láctea.
    [serpens] La única constelación partida en dos. Ofiuco la sujeta, entre la cabeza y la cola.
    [sextans] Hevelius lo puso en el cielo después de que un incendio destruyera el suyo.
    [taurus] El toro, con la anaranjada Aldebarán por ojo. Lleva las Pléyades sobre el lomo.
    [telescopium] Representa uno de aquellos telescopios tan largos que había que colgarlos de un mástil.
    [triangulum] Los griegos veían en él su letra delta. A su lado está una de las galaxias más lejanas visibles a simple vista.
    [triangulum-australe] Sus tres vértices brillan más que los de su gemelo del norte.
    [tucana] Contiene la Pequeña Nube de Magallanes y un cúmulo tan brillante que se catalogó como una estrella.
    [ursa-major] Tus siete estrellas son el Carro, y las dos del extremo de su caja apuntan a la estrella polar.
    [ursa-minor] En la punta de su cola está la Polar, en torno a la cual gira el cielo del norte.
    [vela] Las velas de la nave Argo. Aquí, una estrella muerta gira once veces por segundo.
    [virgo] La doncella, con Espiga en la mano. El primer agujero negro fotografiado está en una de sus galaxias.
    [volans] En los mapas antiguos huye del Dorado, que también lo caza en el mar.
   *[vulpecula] En 1967, Jocelyn Bell descubrió aquí el primer púlsar.
}
clear-night-title = Noche clara: { $planet } { $number }
day-side = Día
night-side = Noche
clear-night-idea = { $planet ->
    [venus] De noche, cada pulsación se puede deducir. Bastan unos candados.
    [earth] Los números cuentan las pulsaciones en torno a una estrella.
    [mars] Las nubes ocultan estrellas, y hay que unir los datos de dos en dos.
    [jupiter] Sus bandas cuentan las pulsaciones de filas y columnas.
    [saturn] Sus anillos cuentan las pulsaciones de un circuito.
    [uranus] Diagonales, y el mínimo como último indicio.
    [neptune] Algunos pasos piden tres datos a la vez.
   *[pluto] Todos los indicios, en el cielo más oscuro.
}
night-title = { $planet ->
    [venus] Candados
    [earth] Números
    [mars] Nubes, y dos datos
    [jupiter] Bandas
    [saturn] Anillos
    [uranus] Diagonales y el mínimo
    [neptune] Tres datos
   *[pluto] Todo
}
night-lesson = { $planet ->
    [venus] Las casillas azules están abiertas: aún sin decidir. Un aro dorado señala una pulsación. Busca una estrella que solo una casilla abierta pueda cambiar. Si la estrella está encendida, pulsa esa casilla; si está apagada, descarta la casilla ({ $rule_out }).
    [earth] Un número cuenta las pulsaciones que faltan en su estrella y sus cuatro vecinas. Si tiene justo esas casillas abiertas, púlsalas todas. Cuando marque 0, descarta el resto ({ $rule_out }).
    [mars] Una estrella bajo una nube también debe apagarse, pero no te dice nada. Quizá tengas que combinar dos estrellas o números que compartan casillas abiertas. Ve descartando ({ $rule_out }).
    [jupiter] Un número junto al tablero cuenta las pulsaciones que faltan en su fila o columna. Una estrella que pide una pulsación en esa línea gasta una de ellas. Si es 0, púlsalo para descartar el resto.
    [saturn] Un anillo cuenta las pulsaciones que faltan en las casillas que recorre. Busca una estrella o un número con todas sus casillas abiertas sobre él.
    [uranus] Una diagonal cuenta las pulsaciones que faltan a lo largo de ella. El mínimo también es un indicio: réstale tus jugadas y sabrás cuántas pulsaciones faltan en las casillas abiertas. Dice más cerca del final.
    [neptune] A veces ninguna pareja decide una casilla. Deja entonces que un dato limite a otro, y ese a un tercero. O encaja dos datos dentro de uno mayor.
   *[pluto] Aquí hay indicios de todo tipo. Empieza donde un dato tenga pocas casillas abiertas y, tras cada paso, vuelve a mirar los datos de alrededor.
}
pack-method = { $pack ->
    [asteroids] Junto a una roca, menos casillas alcanzan a una estrella. Empieza por ahí.
    [three-colors] A una estrella de color 1 le faltan dos pasos, y a una de color 2, uno. Busca una estrella con una sola casilla abierta y pulsa esa casilla tantas veces como pasos falten.
    [many-colors] Cuenta los pasos que le faltan a una estrella para apagarse. Su última casilla abierta lleva justo esas pulsaciones.
    [diagonal] Piensa en un tablero de ajedrez: cada color es un problema aparte. Empieza por una esquina, a la que solo llegan dos casillas.
    [hollow] Solo sus vecinas apagan una estrella, y una esquina tiene dos. Avanza desde ahí por las diagonales.
    [knight] Solo tres casillas alcanzan una esquina. Empieza por ahí y mira cuáles siguen abiertas.
    [torus] Sin esquinas, empieza por un número o un candado. Con dos filas decididas, cada fila decide la siguiente.
    [hex] Dos estrellas vecinas comparten casi todas sus casillas, así que las demás explican su diferencia. Pruébalo en el borde.
    [cube] Despliega el cubo. Decide las casillas en torno a un indicio y avanza desde ahí, estrella a estrella.
    [constellations] Empieza por las estrellas con menos líneas. Síguelas para ver qué casillas abiertas las alcanzan.
    [engine-room] Empieza por una estrella a la que lleguen pocas pulsaciones. Los indicios{ $chart } muestran cuáles le quedan.
    [lit-only] Marca las estrellas y pulsa las marcadas que estén encendidas. Si no hay ninguna, pulsa una vecina encendida para encender una, y vuelve a pulsar esa vecina más tarde.
    [toggle] Marca las estrellas. Antes de cada pulsación, comprueba que deja una marcada del otro tipo para la siguiente.
   *[matrix] Ve columna a columna: conserva una fila que tenga la incógnita y súmala a todas las demás que la tengan.
}
chart = Indicios
chart-how-open = Una casilla con baldosa está abierta: aún sin decidir. Una estrella o un número cuenta las pulsaciones en las casillas abiertas que la alcanzan. Una estrella encendida pide un número impar, y un aro, par. Descarta ({ $rule_out }) las que no se pulsan, o arrastra sobre varias.
chart-how-clues = Un número es exacto, en una casilla o en una línea. Un toque en el número de una línea, o en un indicio sin baldosa, hace lo que ese indicio dice por sí solo. Una nube oculta una estrella, que también debe apagarse.
chart-how-colors = Una casilla puede llevar varias pulsaciones: descártala cuando las tenga todas.
chart-unfair = Estos indicios son ciertos, pero no bastan: en algún punto hay que adivinar.
chart-broken = Lo marcado en rojo ya no se puede cumplir. Deshacer{ $undo } es gratis.
chart-left = Tus pulsaciones siguen una solución distinta de la de los indicios, así que estos ya no valen.
under-a-cloud = { $goal ->
    [0] Todas las estrellas visibles están apagadas, pero una aún brilla bajo una nube.
   *[other] Todas las estrellas visibles están listas, pero bajo una nube queda alguna.
}
lock-refuses = Esa casilla tiene candado. No se pulsa.
fact-settles-nothing = Solo se pulsan las casillas con baldosa. Esta es un indicio, y aún no decide nada.
flawless = Impecable
flawless-offer = Para ser impecable, gana el oro al primer intento sin pulsaciones erróneas.
result-flawless = Impecable, al primer intento.
daily-night = Noche diaria
daily-night-plan = Una noche de { $side }×{ $side }, igual para todos. Se complican de lunes a domingo.
free-kind = Tipo
free-plain = Día
free-charted = Noche
free-charted-how = Cada cielo trae indicios de los que se deduce cada pulsación.
cell-clouded = bajo una nube
cell-locked = con candado
cell-ruled-out = descartada
cell-open = abierta
cell-pressed = { $count ->
    [one] pulsada
   *[other] pulsada { $count } veces
}
cell-number = número { $count }
say-ruled-out = { $count ->
    [0] Abierta de nuevo.
    [one] Descartada.
   *[other] { $count } casillas descartadas.
}
say-pressed-on-chart = { $count ->
    [one] Pulsada.
   *[other] { $count } pulsaciones.
}
fact-name = { $kind ->
    [star] Estrella en { $place }
    [number] Número en { $place }
    [row] Cuenta de la fila { $row }
    [column] Cuenta de la columna { $column }
    [ring] Anillo desde { $place }
    [falling] Diagonal hacia abajo a la derecha desde { $place }
    [rising] Diagonal hacia abajo a la izquierda desde { $place }
    [minimum] El mínimo
   *[line] Línea desde { $place }
}
fact-lettered = { $kind ->
    [number] El número { $letter }
    [row] La fila { $letter }
    [column] La columna { $letter }
    [ring] El anillo { $letter }
    [falling] La diagonal { $letter }
    [rising] La diagonal { $letter }
    [minimum] El mínimo, { $letter },
   *[line] La línea { $letter }
}
fact-needs = { $count ->
    [0] no pide más pulsaciones.
    [one] pide una pulsación más.
   *[other] pide { $count } pulsaciones más.
}
fact-broken = ya no se puede cumplir.
open-cells = { $count ->
    [0] Sin casillas abiertas.
    [one] Una casilla abierta: { $places }.
   *[other] { $count } casillas abiertas: { $places }.
}
legend-fact = { $letter }: { $name }.
legend-shaded = Resaltadas: { $places }.
step-kind = { $kind ->
    [star] Busca una estrella que solo una casilla abierta pueda cambiar.
    [whole-star] Busca una estrella cuyas casillas abiertas solo tengan un modo de completarla.
    [spent] Un número ha llegado a 0 y aún tiene casillas abiertas.
    [full] Busca un número que necesite todas sus casillas abiertas.
    [minimum] Compara las pulsaciones que deja el mínimo con las casillas abiertas.
    [with-minimum] Ahora importa el mínimo. Cuenta las pulsaciones que deja y mira adónde deben ir algunas.
    [two-stars] Ningún dato decide por sí solo. Compara dos estrellas que compartan casillas abiertas.
    [star-and-count] Ningún dato decide por sí solo. Compara un número con una estrella que comparta sus casillas abiertas.
    [two-counts] Ningún dato decide por sí solo. Compara dos números que compartan casillas abiertas.
    [three] Ninguna pareja de datos decide una casilla. Este paso pide tres juntos.
   *[none] De aquí no se deduce nada más. Repasa cada estrella y cada número con lo que has hecho.
}
premise-count = { $name } { $need ->
    [0] no pide más pulsaciones
    [one] pide una pulsación más
   *[other] pide { $need } pulsaciones más
}, y tiene { $count ->
    [one] una casilla abierta
   *[other] { $count } casillas abiertas
}.
premise-flips = La estrella { $letter } está { $value } y debe cambiar. { $count ->
    [1] Solo una casilla abierta puede hacerlo.
    [2] Se pulsa, pues, una sola de sus dos casillas abiertas.
   *[other] Sus { $count } casillas abiertas llevan, pues, un número impar de pulsaciones.
}
premise-stays = La estrella { $letter } está { $value } y debe seguir así. { $count ->
    [1] Pulsar su única casilla abierta la cambiaría sin remedio.
    [2] Se pulsan, pues, sus dos casillas abiertas, o ninguna.
   *[other] Sus { $count } casillas abiertas llevan, pues, un número par de pulsaciones.
}
premise-colored = La estrella { $letter } { $need ->
    [0] está lista
    [one] está a un paso de quedar lista
   *[other] está a { $need } pasos de quedar lista
}, y tiene { $count ->
    [one] una casilla abierta.
   *[other] { $count } casillas abiertas. Cada { $colors } pulsaciones de más dan una vuelta entera.
}
step-question = { $count ->
    [one] ¿Qué se deduce?
   *[other] Mira las casillas que comparten. ¿Qué se deduce?
}
totals-exactly = { $count ->
    [0] cero pulsaciones
    [one] exactamente una pulsación
   *[other] exactamente { $count } pulsaciones
}
totals-at-most = como mucho { $count ->
    [one] una pulsación
   *[other] { $count } pulsaciones
}
totals-at-least = al menos { $count ->
    [one] una pulsación
   *[other] { $count } pulsaciones
} (en las demás no caben más)
totals-between = de { $least } a { $most } pulsaciones
totals-either = { $others } o { $last } { $last ->
    [one] pulsación
   *[other] pulsaciones
}
lemma-one = { $by } pone { $totals } en { $count ->
    [one] la casilla
   *[other] las { $count } casillas
} que comparte con { $with }.
lemma-two = En todos los casos, A y B ponen { $totals } en { $count ->
    [one] la casilla
   *[other] las { $count } casillas
} que comparten con { $with }.
argument-rest = Para cumplir { $letter }, { $count ->
    [one] su otra casilla debe
   *[other] sus otras { $count } casillas deben
} llevar { $presses ->
    [0] cero pulsaciones
    [one] una pulsación
   *[other] { $presses } pulsaciones
}.
lemma-cases = Prueba { $count ->
    [one] de las dos maneras la casilla que comparten A y B
   *[other] cada modo de pulsar las { $count } casillas que comparten A y B
}.
argument-narrowed = { $letter } solo se cumple con { $shared } ahí, y { $presses ->
    [0] ninguna pulsación
    [one] una pulsación
   *[other] { $presses } pulsaciones
} en { $count ->
    [one] su otra casilla
   *[other] sus otras { $count } casillas
}.
argument-agreement = Solo { $presses } sirve para los dos.
argument-trial = Prueba las casillas resaltadas de otro modo, y no se cumplirán los tres datos.
conclusion-rule-out = Descarta { $count ->
    [one] la casilla resaltada
   *[other] las casillas resaltadas
}.
conclusion-press = Pulsa { $count ->
    [one] la casilla resaltada
   *[other] las casillas resaltadas
}.
conclusion-press-colored = Así que { $count ->
    [one] la casilla resaltada lleva
   *[other] las casillas resaltadas llevan
} { $presses ->
    [one] una pulsación más
   *[other] { $presses } pulsaciones más
}, y ninguna después.
hint-mistakes = Los indicios dicen otra cosa: fue un error { $kind ->
    [press] pulsar
    [cross] descartar
   *[both] pulsar o descartar
} { $count ->
    [one] la casilla roja
   *[other] las { $count } casillas rojas
}. Retirarlo no cuesta ninguna jugada.
hint-earlier-step = Un paso anterior está mal. Deshacer{ $undo } es gratis: vuelve al último paso que tengas claro.
hint-wrong-cross = Un indicio se ha puesto rojo, así que una de tus cruces está mal.
hint-guess = Los indicios no bastan. Pulsa aquí: { $place }.
hint-does-it = Pide otra y el juego lo hará por ti.
tool-chart-how = Toca una casilla para poner o quitar un indicio. Su número se rellena solo.
edit-drops-chart = Cambiar el tablero quita sus indicios. Deshacer los recupera.
chart-piece = { $piece ->
    [number] Número
    [lock] Candado
    [cloud] Nube
    [fog] Niebla
    [row] Fila
    [column] Columna
    [ring] Anillo
    [falling] Diagonal \
   *[rising] Diagonal /
}
make-chart = Añadir indicios
chart-not-made = No se han encontrado indicios para este borrador.
make-clouded-chart = Añadir indicios y nubes
remove-chart = Quitar los indicios
lock-on-a-press = La solución pulsa esa casilla, así que no admite candado.
draft-has-no-chart = Una noche necesita un tablero con solución, de { $limit } casillas como mucho.
chart-fair = Esta noche es justa. Máximo de indicios a la vez: { $grade }. Hallazgos: { $insights }. Tramo fácil más largo: { $stretch }.
chart-fair-fog = { $fair } Máximo de datos a la vista: { $crowd }.
fog = Niebla
fog-how = Una pulsación correcta levanta la niebla de alrededor. Una equivocada es un tropiezo.
legend = Cómo leer el cielo
first-night = De noche solo se pulsan baldosas, con niebla o sin ella, y nunca hay que adivinar. Busca una estrella encendida a la que solo llegue una baldosa, y pulsa esa baldosa.
example = Ejemplo
first-night-cross = Un aro es una estrella apagada, y debe seguir así. Si solo le llega una baldosa, descarta esa baldosa.
first-night-press = Busca otra estrella encendida a la que solo llegue una baldosa. Las baldosas cuentan también bajo la niebla.
legend-tile = Una casilla con baldosa está abierta: quizá haya que pulsarla. Cada estrella cuenta las pulsaciones en ella y en sus cuatro vecinas.
legend-lit = Una estrella encendida necesita 1, 3 o 5 pulsaciones: un número impar.
legend-dark = Un aro es una estrella apagada, y necesita 0, 2 o 4: un número par.
legend-number = Un número necesita justo esa cantidad.
legend-line = Un número en el borde cuenta toda su fila o columna.
legend-cloud = Una nube no dice nada.
legend-cross = Descarta la casilla que no se pulsa: { $rule_out }, o arrastra sobre varias.
clue-title = { $kind ->
    [numbers] Números
    [clouds] Nubes
   *[lines] Filas y columnas
}
clue-idea = { $kind ->
    [numbers] Un número cuenta las pulsaciones que faltan en su casilla y en las cuatro de al lado.
    [clouds] Una nube oculta su estrella hasta el final. Aun así, su casilla puede necesitar una pulsación.
   *[lines] Un número en el borde cuenta las pulsaciones que faltan en su línea, también bajo la niebla.
}
make-fogged-chart = Añadir indicios y niebla
problem-fog-colors = La niebla es solo para dos colores.
problem-fog-unfair = Una noche con niebla debe ser justa, y esta obliga a adivinar. Quita algo de niebla o añade un indicio.
problem-no-fog = No se encontró una noche con niebla así. Prueba otro tamaño u otra técnica.
export-fog = Un puzle con niebla no se puede imprimir, porque en papel la niebla no se levanta.
presses-left = Faltan
slips = Tropiezos
slipped = { $crosses ->
    [0] Un tropiezo: esa casilla no se pulsa. Pide una pista: ahora es gratis y marca los indicios que mirar.
    [one] Un tropiezo. Descartaste mal la casilla roja, que vuelve a estar abierta.
   *[other] Un tropiezo. Descartaste mal las casillas rojas, que vuelven a estar abiertas.
}
silver-within-slips = Plata con hasta { $count } tropiezos
result-slips = { $count ->
    [0] Ni un tropiezo.
    [one] Un tropiezo o pista.
   *[other] { $count } tropiezos o pistas.
}
result-techniques = Este cielo pedía: { $techniques }
hint-warning-fog = Esta pista es gratis. Cada una más cuenta como un tropiezo.
solution-question = La solución muestra todas las pulsaciones y no te deja nada por descubrir.
solution-anyway = Mostrarla igualmente
night-ahead = Esta noche pide lo que tu viaje aún no te ha enseñado: { $techniques }. Una pista nombra cada paso y lleva a un ejemplo.
pressed-refuses = Esa casilla ya está pulsada.
cell-fogged = bajo la niebla
cell-empty = sin indicio
cell-same-as = igual que { $place }
cell-opposite-to = opuesta a { $place }
say-lifted = La niebla se levanta de: { $places }.
note-first = Elige dos casillas abiertas para anotarlas como iguales.
note-second = Elige otra casilla, para anotar que se pulsan las dos o ninguna.
note-again = Vuelve a elegir esa casilla para cambiar la nota: iguales, opuestas, nada.
look-how = Toca una estrella o un número para ver sus casillas. No se pulsa nada.
easy-crosses = Descartar lo fácil por mí
easy-crosses-offer = ¿Quieres que el juego descarte por ti las casillas fáciles, las que un solo indicio ya prohíbe?
easy-crosses-yes = Sí
easy-crosses-no = No, gracias
guide = Guía de campo
guide-link = Guía de campo: las diez técnicas
guide-example = Ver el ejemplo
practice = Practicar
drill-how = De estos indicios se deduce al menos una casilla. Púlsala o descártala.
drill-right = { $count ->
    [one] ¡Bien!
   *[other] ¡Bien! { $count } seguidas.
}
drill-wrong = Eso no se deduce. Esto sí:
drill-next = Otro
technique-mix = Una mezcla
hardest-technique = Técnica más difícil
technique = { $technique ->
    [last-cell] Última casilla
    [spent] Agotado
    [full] Lleno
    [twins] Gemelos
    [no-room] Sin sitio
    [inside] Dentro
    [overlap] Solape
    [gap] Hueco
    [claim] Reserva
   *[chain] Cadena
}
technique-sign = { $technique ->
    [last-cell] Busca una estrella con una sola casilla abierta.
    [spent] Busca una cuenta a 0 que aún tenga casillas abiertas.
    [full] Busca una cuenta que necesite todas sus casillas abiertas.
    [twins] Busca dos indicios que compartan todas sus baldosas, salvo una de más en uno de ellos.
    [no-room] Busca una estrella par cuyas casillas cuente todas un 1. No hay sitio para dos.
    [inside] Busca una cuenta con todas sus casillas dentro de otra. Una estrella impar con dos casillas es un 1.
    [overlap] Busca dos cuentas con casillas comunes, una de las cuales pide más de lo que cabe en ellas.
    [gap] Busca una estrella dentro de una cuenta que deja sin pulsar una sola casilla.
    [claim] Busca una estrella impar con todas sus casillas dentro de un 1.
   *[chain] Busca dos parejas de casillas enlazadas y un indicio que vea ambos extremos.
}
fact-subject = { $kind ->
    [lit] la estrella encendida
    [dark] la estrella apagada
    [number] el { $count }
    [row] la fila
    [column] la columna
    [minimum] todo el cielo
   *[line] la línea
}
fact-other-subject = el otro indicio
reason-last-cell = { $parity ->
    [odd] { $name } debe cambiar, y solo una casilla puede cambiarla.
   *[even] { $name } debe quedarse así, y su última casilla la cambiaría.
}
reason-spent = { $name } no necesita más pulsaciones.
reason-full = { $name } necesita todas las casillas que le quedan.
reason-parity = { $parity ->
    [odd] { $name } pide un número impar.
   *[even] { $name } pide un número par.
}
reason-twin = { $parity ->
    [odd] { $name }, con una casilla más, pide un número impar.
   *[even] { $name }, con una casilla más, pide un número par.
}
reason-pairs = { $name } pide pulsaciones de dos en dos, o ninguna.
reason-no-room = { $name } no tiene sitio para dos.
reason-takes = { $name } pone { $count } aquí.
reason-at-most = { $name } admite como mucho { $count } en las comunes.
reason-then-none = { $name } ya no deja ninguna para sus otras casillas.
reason-then-all = { $name } necesita entonces todas sus otras casillas.
reason-gap-outside = { $name } salta una sola casilla, que no puede ser de la estrella.
reason-gap-inside = { $name } salta una sola casilla, que ha de ser de la estrella.
reason-needs-one = { $name } necesita una pulsación en sus casillas.
reason-claimed = { $name } solo tiene esa pulsación.
reason-link = { $parity ->
    [odd] { $name }: sus dos casillas son opuestas.
   *[even] { $name }: sus dos casillas son iguales.
}
reason-ends = { $parity ->
    [odd] { $name } ve los dos extremos, que suman una pulsación.
   *[even] { $name } ve los dos extremos, que suman dos o ninguna.
}
conclusion-both = Pulsa { $count ->
    [one] la casilla
   *[other] las casillas
} con círculo y descarta las de la cruz.
problem-clue = { $kind ->
    [lock] el candado de la casilla { $cells }
    [number] el número de la casilla { $cells }
    [fog] la niebla de la casilla { $cells }
    [cloud] la nube de la casilla { $cells }
   *[line] la línea de las casillas [{ $cells }]
}
problem-clue-malformed = Entre los indicios, { $clue } debe nombrar casillas del tablero, una vez cada una. Las casillas se cuentan desde 0.
problem-clue-false = Un indicio es falso: ninguna solución mínima cumple { $clue }. Las casillas se cuentan desde 0.
problem-chart-size = Una noche admite hasta { $cells } casillas y { $lines } líneas.
problem-clue-unchecked = Los indicios dejan demasiado abierto para comprobarlos. La búsqueda se detuvo al comprobar { $clue }.
flawless-earned = Aquí ya tienes la marca de impecable
result-not-flawless = Una pulsación errónea o una pista por el camino te costó la marca de impecable.

## The day side: what each card says next

arrival-title = Bienvenida a { $planet }
arrival = { $planet ->
    [venus] Aquí aprenderás a cambiar una sola estrella, con ayuda de tu telescopio.
    [earth] Aquí aprenderás a barrer: apagar cada fila pulsando bajo sus estrellas encendidas.
    [mars] Aquí un barrido puede dejar estrellas. Aprenderás a leer en ellas cómo empezar.
    [jupiter] Aquí cada estrella que deja un barrido tiene su propia respuesta, y las respuestas se suman.
    [saturn] Aquí cada cielo tiene una sola solución: si lo apagas sin repetir estrella, es oro.
    [uranus] Aquí muchos cielos son su propio reflejo, y media respuesta te da la otra media.
    [neptune] Aquí cada cielo tiene 256 soluciones. Aprenderás a convertir una larga en la más corta.
   *[pluto] Aquí cien estrellas se reducen a diez decisiones, y las calcularás tú.
} Eso empieza en el nivel 5. Los cuatro primeros se resuelven a simple vista.
lesson-odd-cross = En este cielo pequeño, cuenta las estrellas encendidas entre una casilla y sus dos vecinas. Si son una o tres, pulsa esa casilla, esté encendida o no. Luego vuelve a contar. Funciona porque pulsar una estrella y sus dos vecinas, en cualquier orden, cambia solo esa estrella.
lesson-crosses = Una pulsación cambia una cruz de cinco estrellas. Busca una cruz toda encendida y pulsa su centro.
lesson-edges = El borde recorta una cruz: a cuatro estrellas en un lado y a tres en una esquina. Empieza por la estrella encendida más alta, busca una figura así que la cubra y pulsa su centro.
lesson-overlaps = Donde dos cruces se solapan, la estrella cambia dos veces y queda apagada. Empieza por la estrella encendida más alta y pulsa la cruz que la cubra con menos estrellas apagadas. Entonces aparecerá la siguiente. Si se acaban las jugadas, deshaz{ $undo } y prueba otra.
lesson-try-another = Has gastado el mínimo, así que alguna de esas cruces no era. Deshacer{ $undo } es gratis: vuelve y prueba otra que encaje.
lesson-open-recipes = Aquí las cruces se solapan demasiado para leerlas. Pero cada estrella tiene una receta: unas pulsaciones que la cambian solo a ella. Abre el telescopio{ $telescope } para verlas.
lesson-pick-recipes = Elige la receta de cada estrella encendida, y de ninguna otra. Cada una pone marcas de lápiz violetas en el tablero: notas de dónde pulsar. Si dos recetas marcan la misma casilla se anulan, como dos pulsaciones.
lesson-trial-sweep = { $topic ->
    [RowsAdd] La fila de arriba decide cómo acaba un barrido, y aquí cada final tiene respuesta.
    [OneSolution] Este cielo tiene una sola solución, así que solo una fila de arriba permite barrerlo entero.
    [Symmetry] Este cielo es su propio reflejo. Su única solución también, o las pulsaciones reflejadas serían otra.
    [TenEquations] Bajo la fila de arriba el barrido no elige nada, así que cien incógnitas son en realidad diez.
   *[TopRow] Un barrido nunca pulsa la fila de arriba, y este cielo necesita pulsaciones ahí.
} Para saber qué pulsar arriba, barre hasta abajo ({ $sweep }) como prueba. Luego lo desharás.
lesson-mark-arrows = No pulses aún. Pon una marca de lápiz ({ $mark }) bajo cada flecha: es una nota, no una jugada. Al barrer, esas pulsaciones cambian justo las estrellas que quedan.
lesson-mirror-arrows = Las flechas dan solo la mitad izquierda de la fila de arriba. Pon una marca de lápiz ({ $mark }) en cada una y luego en su reflejo: tan lejos del borde derecho como ella del izquierdo.
lesson-pick-rows = Cada casilla de abajo es una ecuación, y cada fila de la tabla resuelve una sola. Elige la fila de cada estrella encendida, y ninguna otra. Mira cómo sus marcas se suman arriba y se anulan por parejas.
lesson-go-back = { $marks ->
    [0] Las jugadas hechas te quitarían el oro, así que reinicia{ $restart }. No cuesta nada.
   *[other] Seguir desde aquí pulsaría dos veces algunas casillas, y esas parejas se anulan pero cuentan. Reinicia{ $restart } y no sobrará ninguna pulsación. Tus marcas se quedan.
}
lesson-press-arrows = Solo está encendida la fila de abajo, así que no hace falta prueba. Pulsa cada casilla de arriba que tenga flecha.
lesson-sweep-clears = { $moves ->
    [0] Este cielo no necesita pulsaciones en la fila de arriba.
   *[other] La fila de arriba es la correcta: anula lo que habría dejado el barrido.
} { $by ->
    [hand] Pulsa bajo cada estrella encendida, fila a fila, y no quedará nada.
   *[key] Barre hasta abajo, fila a fila ({ $sweep }), y no quedará nada.
}
lesson-erase-marks = Algunas de estas marcas no llevan al oro. Bórralas y marca de nuevo.
lesson-sweep-is-long = Barrer este cielo lleva { $moves } jugadas, y hay un camino más corto. Un patrón silencioso es un conjunto de pulsaciones que no cambia nada: sumado a una solución, da otra. Abre el telescopio{ $telescope } y anota un barrido para empezar.
lesson-lay-patterns = Estas { $count } marcas apagan el cielo. Un patrón añade unas marcas y anula otras. Pon uno que quite más de las que añade. Si no hay ninguno, pon uno igualmente y vuelve a mirar; otro toque lo retira.
idea-odd-crosses = Ahora mismo { $count ->
    [one] una sola casilla cambiaría
   *[other] { $count } casillas cambiarían
} un número impar de estrellas encendidas.
idea-sweep-is-long = Barrer desde aquí lleva { $moves } jugadas, pero bastan { $fewest }. El camino corto pulsa en la fila de arriba.
hint-astray = Estas jugadas ya no pueden acabar en oro. Aún podían hace { $count ->
    [one] un paso
   *[other] { $count } pasos
}.
undo-to-gold = Deshacer hasta ahí
hint-dismiss = Cerrar la pista
review-advice = La próxima vez, { $way ->
    [chart] pulsa solo lo que demuestren los indicios, y deshaz en vez de volver a pulsar.
    [matrix] prueba cada incógnita libre de las dos maneras antes de pulsar.
    [undo] deshaz la pulsación que no ayude. Eso es gratis; volver a pulsar, no.
    [recipes] pon primero todas las recetas del telescopio y pulsa solo las marcas que queden.
    [quiet] anota un barrido y acórtalo con los patrones silenciosos antes de pulsar. Pueden hacer falta dos juntos.
    [sweep] barre desde la primera jugada, sin pulsar nada antes.
    [order] marca las estrellas y, antes de cada pulsación, comprueba que deja una marcada que puedas pulsar después.
    [counting] La próxima vez, calcula antes cuánto debe moverse cada pieza en total, y no vayas al revés sin necesidad.
   *[table] barre como prueba, marca la fila de arriba que dé la tabla, reinicia y púlsala primero.
}
telescope-pick = Cada fila anula una estrella que deja el barrido. Elige una para anotar sus pulsaciones de arriba.
numbers-path = M es la matriz { $side }×{ $side } de una línea de estrellas: tiene un 1 donde dos de ellas son vecinas. I solo tiene unos en su diagonal.
counting-field = Casi todas las raíces de estos polinomios no son 0 ni 1. Pero igual que los reales se amplían con i, {"{"}0, 1{"}"} se amplía a un cuerpo mayor que las contiene todas. Las raíces de abajo viven ahí. Un valor propio de M es un número λ con Mv = λv para algún v distinto de 0.
charts-how = Cinco casillas alcanzan la estrella central. Pulsa las que quieras y mira qué podría saber un observador.
charts-light = El centro es una estrella { $value }. Eso solo dice par o impar, y deja { $ways } de las { $all } formas de pulsar.
charts-number = Un número ahí marcaría { $count }. Eso deja { $ways ->
    [one] una sola forma, que decide las cinco casillas.
   *[other] { $ways } formas: las resaltadas abajo.
}
charts-linear = Una luz es una ecuación en la que 1 + 1 = 0, así que olvida cada pareja de pulsaciones. Un número es una ecuación con enteros corrientes. Como ninguna casilla tiene menos de 0 pulsaciones, un número puede decidir muchas casillas a la vez; una luz no.
charts-hard = Ese poder tiene un precio. La eliminación resuelve deprisa cualquier número de luces, pero el mínimo también es una cuenta. Pedir una solución de k pulsaciones como mucho, con cualquier cableado, es NP-completo, como probaron Berlekamp, McEliece y van Tilborg en 1978: no se conoce un método rápido. Una noche lo evita porque su autor parte de la respuesta y añade indicios hasta que cada paso pide tres como mucho.
either-way = { $first } o { $second }

## Switches, dials and other goals

stamp = Sello
lettered-switch = interruptor { $name }
the-switches = los interruptores
switch-changes = cambia [{ $cells }]
cell-goal = meta: { $value }
cell-lamp = lámpara { $number }
goal-is-same = Meta: todas las estrellas iguales, de cualquier color
goal-is-picture = Meta: el dibujo
goal-same = Todas iguales
goal-picture = Un dibujo
lamp-refuses = Esa estrella es solo una lámpara. Pulsa un interruptor que la cambie.
review-alike-text = Pulsar el patrón verde gira todas las estrellas por igual, así que siguen siendo iguales. Al sumarlo a tus anillos, quita más de lo que añade: { $count } menos.
idea-gears = Empieza por una estrella a la que lleguen pocas pulsaciones. Pulsaciones que quedan por el camino más corto: { $presses }. Interruptores o estrellas distintos entre ellas: { $different }.
chart-meaningless = Los indicios cuentan pasos de uno en uno hacia una sola meta, en cualquier orden. Estas reglas no los admiten.
switch-count = { $count ->
    [one] 1 interruptor
   *[other] { $count } interruptores
}
level-method = { $id ->
    [engine-room-1] Aquí las estrellas son solo lámparas. Mandan los interruptores de abajo, y cada uno muestra las estrellas que cambia. Busca el que coincide con las encendidas.
    [engine-room-2] A la primera estrella solo llega un interruptor, así que ella lo decide. Resuélvelo y busca una estrella a la que ya solo le quede un interruptor.
    [engine-room-3] Cada fila y cada columna tiene su interruptor. Pulsar los siete no cambia nada, así que los que una solución no toca son otra solución. Elige el grupo más pequeño.
    [engine-room-4] La meta es un dibujo: una estrellita en la esquina indica que la casilla debe acabar encendida. Mira solo las casillas que difieren de su meta y lee ahí las cruces.
    [engine-room-5] Son diales. Una pulsación gira un paso su dial, y dos el que señala la flecha. Empieza por el dial al que no apunta ninguna flecha.
    [engine-room-6] Una flecha con −1 gira su dial hacia atrás. Sigue las flechas: termina un dial solo después de todos los que le apuntan.
    [engine-room-7] Vale cualquier color si lo muestran las cuatro. Para cada color, cuenta las pulsaciones del primer dial al último y elige el más barato.
    [engine-room-8] Interruptores, cantidades y un dibujo a la vez. El número en un círculo es la meta de esa estrella. Como antes, empieza por la estrella a la que solo llega un interruptor.
    [lit-only-1] Las casillas resaltadas son las que puedes pulsar. La última pulsación siempre apaga una cruz entera: busca una.
    [lit-only-2] Marca las estrellas: el problema es su orden. Una pulsación cambia las marcadas vecinas, así que pulsa una encendida que encienda otra.
    [lit-only-3] Aquí las marcadas no bastan. Pide prestado: pulsa una encendida junto a una marcada apagada, y devuélvelo con otra pulsación cuando vuelva a encenderse.
    [lit-only-4] Una estrella prestada cuesta dos pulsaciones, y solo se devuelve cuando una vecina la reenciende. Piensa en esa vecina antes de pedirla.
    [lit-only-5] Aquí no hace falta pedir prestado. Una marcada encendida se pulsa tras un número par de sus vecinas marcadas, y una apagada, tras un número impar.
    [lit-only-6] Cuatro pulsaciones apagarían este cielo, pero en ningún orden permitido. Otro grupo de seis hace lo mismo sin pedir prestado: márcalo.
    [lit-only-7] Piensa también desde el final. ¿Qué marcada puede ser la última, con toda su cruz encendida? ¿Y cuál puede ir antes?
    [lit-only-8] Hay que pedir prestadas dos estrellas. Lleva la luz hasta las marcas apagadas y apaga las prestadas a la vuelta.
    [toggle-1] Las casillas resaltadas son las que puedes pulsar. Marca las estrellas: el problema es su orden, que empieza y acaba en una encendida.
    [toggle-2] Marca las estrellas y mira una pulsación más allá. Pulsar una encendida debe dejar apagada alguna marcada para la siguiente, y al revés.
    [toggle-3] Tres pulsaciones apagarían este cielo, pero no por turnos. Otro grupo de estrellas hace lo mismo en cinco: márcalo.
    [toggle-4] Si ninguna marcada es del tipo que toca, pide prestada una sin marcar. Vuelve a pulsarla más tarde, en un turno que le convenga.
    [toggle-5] Trabaja desde los dos extremos. La última pulsación apaga una cruz entera, y la anterior enciende su propia estrella.
    [toggle-6] Las pulsaciones en encendidas deben superar en solo una a las de apagadas. Eso descarta aquí el camino corto, lo ordenes como lo ordenes.
    [toggle-7] Una marcada sin vecinas marcadas nunca cambia. Guárdala para un turno que nada más pueda cubrir.
    [locks-1] La placa 1 arrastra a la 2, pero a la 1 no la mueve ninguna otra. Colócala primero.
    [locks-2] Algunas placas van en sentido contrario. Empieza por la que ninguna otra mueve y sigue la cadena.
    [locks-3] Una placa en su tope bloquea toda jugada que la empuje más. Haz sitio primero.
    [locks-4] Puede que una placa deba avanzar más de lo que cabe. Cuenta su total y hazlo por partes.
    [locks-5] Aquí ninguna placa está libre de las demás. Busca dos o tres jugadas que, juntas, muevan solo una.
    [locks-6] Una placa que ya está en su sitio quizá deba moverse, para compensar lo que le harán las demás.
    [locks-7] Aquí los totales no se pueden jugar en ningún orden. Una placa debe ir antes en sentido contrario.
    [locks-8] Todo a la vez. Cuenta cada total antes de tocar una placa, y mantenlas lejos de sus topes.
   *[toggle-8] Pocos órdenes sirven. Cuenta las marcadas de cada tipo antes de pulsar, y deshaz en cuanto se agote un tipo.
}

## Where order matters

order = Orden
any-order = Cualquiera
order-does-not-fit = Solo encendidas y Alternancia necesitan dos colores, meta apagada, ningún interruptor y { $limit } estrellas como mucho.
press-lit-next = Ahora: una estrella encendida
press-dark-next = Ahora: una estrella apagada
dark-refuses = Esa estrella está apagada, y ahora toca una encendida.
lit-refuses = Esa estrella está encendida, y ahora toca una apagada.
dead-end = Callejón sin salida: desde aquí, ninguna pulsación permitida apaga el cielo.
idea-search-gave-up = La búsqueda se ha rendido antes de encontrar una salida desde aquí. Puede que aún la haya.
idea-other-solution = Sigues una solución distinta de la de los indicios. Desde aquí { $presses ->
    [one] falta una pulsación
   *[other] faltan { $presses } pulsaciones
}.
undo-dead-end = Deshacer la última pulsación
mark-unordered = Marcar las estrellas
cell-turns = turno { $turns }
cell-not-now = ahora no
reason-first-of = Es la primera de un orden mínimo desde aquí, de longitud { $count }.
review-your-order = Tu orden
review-order-yours = El oro estaba a tu alcance hasta la pulsación { $turn }, en la estrella roja. Tras ella, cualquier orden es más largo.
review-order-shortest = Este orden es el tuyo hasta la pulsación { $turn }, que hace en la estrella verde.
undecided = La búsqueda no ha encontrado ni un orden que apague este cielo ni una prueba de que no lo hay.
answer-list-in-order = Púlsalas en este orden y ve tachándolas.
answer-count = Tendría solución en cualquier orden, pero no por turnos. Se resuelva como se resuelva, las pulsaciones en apagadas menos las de encendidas dejan { $possible } módulo 4. Alternancia empieza y acaba en una encendida, lo que deja 3.
answer-no-order = Tendría solución en cualquier orden, pero ninguno de los que permite este juego apaga el cielo.
idea-order = { $pairs ->
    [0] El orden más corto desde aquí tiene longitud { $presses } y no repite ninguna estrella. Elige una pulsación que te deje la siguiente.
    [one] El orden más corto desde aquí tiene longitud { $presses }. Pide prestada una estrella y la pulsa dos veces.
   *[other] El orden más corto desde aquí tiene longitud { $presses }. Pide prestado { $pairs } veces: cada vez, una estrella recibe dos pulsaciones más.
}
order-rule = { $only ->
    [lit] Solo se puede pulsar una estrella encendida.
   *[alternate] Pulsa por turnos una estrella encendida y una apagada, empezando por una encendida.
}

## The Workshop's gallery, tools and exports

gallery = Ejemplos
gallery-how = Elige el puzle que más se parezca al tuyo. Después puedes cambiar cualquier regla.
tool-goal = Meta
tool-switches = Interruptores
tool-places = Mover
tool-goal-how = Toca o arrastra para pintar las estrellas tal como deben acabar.
tool-switches-how = Ajusta el ancho al número de lámparas de una fila y toca las estrellas según lo que esté encendido ahora. Luego registra los interruptores uno a uno.
tool-stamp-how = El anillo es la estrella pulsada. Toca los lugares de alrededor que cambian al pulsarla.
tool-places-how = Arrastra una estrella a su sitio, o elígela y usa las flechas.
star-place = { $star }, { $x } a la derecha y { $y } hacia abajo
add-switch = Registrar otro interruptor
remove-switch = Quitar
record-press = Registrar: { $press }
record-how = En tu juego, prueba una vez: { $press }. Luego toca aquí las estrellas hasta que muestren lo que ves allí.
record-done = Hecho
record-put-back = Hecho, y lo he deshecho
record-endings = «Hecho» sigue desde estas luces. Si has dejado tu juego como estaba antes, elige la otra opción.
switch-name = Nombre del interruptor
switch-name-refused = Un nombre empieza por una letra, no es el de otro interruptor y tiene { $limit } caracteres como mucho, sin dos puntos ni punto y coma.
stars-pressable = Las estrellas también se pulsan
answer-record-first = Registra un interruptor, y la respuesta aparecerá aquí en cuanto la haya.
answer-not-yet = Aún no hay respuesta
answer-more-switches = Con los interruptores que hay no se llega a la meta. Si quedan más, regístralos.
answer-any-color = Pasa lo mismo sea cual sea el color en que deban acabar.
draft-is-impossible = Aviso: el borrador no tiene solución. Puedes guardarlo, pero nadie podrá jugarlo.
replace-level = Sustituir por el borrador
deleted = Se ha eliminado «{ $name }».
replaced = Se ha sustituido «{ $name }».
export = Exportar
export-save = Guardar en un archivo…
export-copy = Copiar su texto
export-copied = Texto copiado.
not-copied = El navegador no ha permitido copiar. Puedes guardar el texto como archivo.
export-too-large = Una ficha admite como mucho { $puzzles } puzles de { $cells } casillas.
generate = Generar
generate-how = Crea puzles distintos con estas reglas. Parten de las del borrador, y cambiarlas aquí no lo modifica.
generate-count = Cuántos
generate-exact = Con un mínimo exacto
generate-into = Destino
a-new-pack = Una colección nueva
generate-under-way = Creando puzles…
generate-stopped = Detenido. No se ha guardado nada.
symmetry = Simetría
grade-name = Nubes, { $grade } a la vez
seed = Semilla: un número, para repetirlos
warning-full-circle = La pulsación { $press } da a la casilla { $cell } una vuelta completa, que no cambia nada.
problem-both = No se pueden dar a la vez { $first } y { $second }.
problem-target = La meta no tiene la forma del tablero.
problem-switches = Se admiten { $limit } interruptores como mucho.
problem-not-a-switch = La línea { $line } tiene «{ $text }» donde debería haber un interruptor, escrito como (0,2).
problem-no-such-light = La línea { $line } nombra la luz { $light }, pero sus luces van de 0 a { $last }.
problem-several-lines = Hay varios puzles, uno por línea. Trae uno cada vez.
problem-too-many-presses = Ningún tablero así necesita más de { $most } pulsaciones.
problem-indivisible = Con esta simetría, el mínimo siempre es múltiplo de { $set }.
problem-not-found = No se ha encontrado ningún tablero así. Prueba otra vez o pide menos.
problem-unprovable = Estos tableros tienen demasiadas soluciones para demostrar pronto un mínimo.
problem-no-symmetry = Aquí no admiten simetría los cubos, los grafos, los enlaces, los sellos ni los dibujos como meta, ni los huecos que no la tengan.
problem-nothing-changes = Ninguna pulsación cambia este tablero.
problem-grade-colors = Tres indicios a la vez son solo para dos colores.
problem-no-chart = No se ha encontrado una noche que pida { $grade } indicios a la vez. Prueba un tamaño mayor, o menos indicios.
problem-too-few = No hay tantos puzles distintos. La búsqueda ha encontrado { $found }.
generate-go = { $count ->
    [one] Crear 1 puzle
   *[other] Crear { $count } puzles
}
switches-enough = { $count ->
    [one] El único interruptor registrado ya basta.
   *[other] Los { $count } interruptores registrados ya bastan.
}
switches-not-enough = { $count ->
    [one] El único interruptor registrado aún no basta.
   *[other] Los { $count } interruptores registrados aún no bastan.
}
symmetry-name = { $symmetry ->
    [mirror] Espejo
    [turn] Media vuelta
    [both] Ambas
   *[none] Ninguna
}
export-form = { $form ->
    [pack] Colección
    [worksheet] Ficha
    [key] Soluciones
    [matrix] Matriz A (CSV)
    [kernel] Su núcleo (CSV)
   *[json] Ambos (JSON)
}
preset-name = { $preset ->
    [levers] Palancas y lámparas
    [door-3] Puerta 3×3
    [door-4] Puerta 4×4
    [door-5] Puerta 5×5
    [cubes] Cubos o estatuas
    [ring] Corro
    [merlin] Merlin
    [arrows] Flechas
    [row-and-column] Fila y columna
    [lockbox] Cofre
    [light-box] Caja de luces
    [xl-25] XL-25
    [xl-25-knight] XL-25, caballo
    [lock] Cerradura
   *[blank] Lights Out
}
preset-how = { $preset ->
    [levers] Prueba cada palanca y pinta lo que hizo.
    [door-3] Se cambia una cruz. Enciéndelas todas.
    [door-4] Se cambia una cruz. Enciéndelas todas.
    [door-5] Se cambia una cruz. Enciéndelas todas.
    [cubes] Cada uno gira también a sus vecinos. Iguálalos.
    [ring] Cada una cambia a sus dos vecinas. Enciéndelas todas.
    [merlin] Cuadrado mágico: enciende todas menos el centro.
    [arrows] Gira un bloque de 3×3. Todas deben apuntar arriba.
    [row-and-column] Se cambian la fila y la columna enteras.
    [lockbox] Tres símbolos. Déjalos todos iguales.
    [light-box] 25 bombillas y ocho interruptores por registrar.
    [xl-25] El juguete de 5×5. Enciéndelas todas.
    [xl-25-knight] Lo mismo, con saltos de caballo.
    [lock] Placas que se deslizan entre topes. Céntralas todas.
   *[blank] Un 5×5 vacío, para tus propias reglas.
}

## Worksheets

sheet-rule = { $rule ->
    [hollow] Una pulsación cambia las vecinas que comparten un lado, pero no su casilla.
    [diagonal] Una pulsación cambia su casilla y las de sus esquinas.
    [knight] Una pulsación cambia su casilla y las que están a un salto de caballo.
    [king] Una pulsación cambia su casilla y las ocho de alrededor.
    [rook] Una pulsación cambia su fila y su columna enteras.
   *[plus] Una pulsación cambia su casilla y las que comparten un lado con ella.
}
sheet-edges = { $shape ->
    [torus] Los bordes se unen con los opuestos.
   *[cube] El tablero se pliega en un cubo.
}
sheet-answers = { $name }: soluciones
sheet-colors = Un cambio suma 1 si no se indica otra cosa, y tras { $last } viene 0, que es apagada.
sheet-stamp = Una pulsación suma estas filas, centradas en su casilla: { $stamp }
sheet-wiring = Cada pulsación y las casillas que cambia:
sheet-chart = × no se pulsa, y ? oculta una estrella. Un número en una casilla cuenta las pulsaciones que la alcanzan, y cualquier otro, las de su línea.
sheet-key = Pulsa las casillas con anillo.
sheet-key-in-order = Pulsa las casillas con anillo en el orden indicado.

## Other games' puzzles

solve-one = Resolver un puzle de otro juego
solve-one-note = Luces, estatuas, diales, palancas, una cerradura o una captura.
make-one = Crear uno
make-one-note = Dibuja un puzle, añade indicios, compártelo o imprime una ficha.
solve = Resolver
solve-kind = ¿Qué aspecto tiene?
solve-yours = Enséñame el tuyo
solve-answer = Haz esto: { $number } de { $count }
rows = Filas
positions = Posiciones
directions = Direcciones
goal-pattern = Un patrón
what-a-press-does = Qué hace cada pulsación
more-choices = Más opciones
start-over = Empezar de nuevo
turned-by-hand = También se giran a mano
try = Probar
try-it = Pruébalo en tu juego
try-it-how = Luego deja esto tal como está ahora el tuyo.
try-press = Probar en tu juego: { $press }
table-cell = { $press } mueve { $place }: { $amount }
next-step = Siguiente
previous-step = Paso anterior
then-it-looks = Después queda así:
mine-looks-different = El mío no está así
go-on-from-here = Seguir desde aquí
press-differed = Una pulsación hizo otra cosa
all-steps = Todos los pasos ({ $count } jugadas)
check-what-i-entered = Revisar lo indicado
no-way = Tal como está, no tiene solución.
check-everything = Los puzles de los juegos casi siempre la tienen. Revisa cómo está cada pieza, qué hace cada pulsación y la meta.
already-solved = Ya está resuelto.
check-the-goal = Si tu juego no lo da por bueno, revisa la meta.
answer-stops = Los topes lo impiden.
ends-as-goal = Ya coincide con la meta.
ends-in-middle = Todas las placas quedan en el centro.
ends-facing = Todas acaban mirando hacia: { $state }.
ends-on = Todo acaba en { $state }.
goal-is-alike = Meta: todo igual
goal-is-middle = Meta: todas las placas en el centro
goal-is-state = Meta para todo: { $state }
state-cycle = En orden: { $states }
state-names = Nombres de los estados
state-names-how = De 2 a 10 nombres en el orden de giro, como N,E,S,W.
both-ways = Dos sentidos
stops = Topes
stops-do-not-fit = Los topes admiten como mucho { $limit } casillas.
lock-of = Cerradura de { $count }
more-rules = Forma, regla y meta
share-and-print = Compartir, guardar o imprimir
show-answer = Ver las pulsaciones
tool-answer = Respuesta
tool-answer-how = Marca cada anillo al pulsarlo. Para cambiar el tablero, elige Estrellas.
answer-after-recording = La respuesta aparece al terminar de registrar esta pulsación.
record-nothing = No cambió nada
paste = Pegar
nothing-pasted = No se pudo pegar nada. Cópialo de nuevo y permite que el navegador lea el portapapeles.
export-medium = Formato
problem-states = Los nombres de los estados no son válidos, o la meta no es ninguno de ellos.
problem-not-a-state = La línea { $line } tiene «{ $word }», pero los estados son { $states }.
warning-from-zero = Las posiciones se leyeron de 0 a { $last }.
sheet-rules = Cada pulsación cambia las casillas que indica la regla. Busca las que llevan cada casilla a su meta, con el menor número de jugadas.
sheet-hidden = oculta
sheet-press = pulsar
sheet-stops = Cada una va de { $first } a { $last }, y ninguna jugada puede llevarla más allá.
cell-backward = hacia atrás
say-states = { $states }. Jugadas: { $moves }.
just-this = { $text }
backward-refuses = Solo se puede pulsar hacia delante.
stop-refuses = Eso pasaría de su tope: { $place }.
both-ways-how = También se puede pulsar hacia atrás, en una jugada: { $backward }.
stops-how = Nada da la vuelta. No se puede hacer una pulsación que lleve una casilla más allá de su primer o último estado.
idea-totals = Desde aquí hacen falta { $moves } jugadas. Calcula cuánto debe moverse cada pieza en total, empezando por una a la que casi nada mueve. Luego busca el orden.
hint-totals = Las etiquetas dicen cuánto debe moverse cada pieza en total.
reason-moves-itself = Ninguna otra de ellas mueve esta pieza ({ $place }), así que debe recorrer sola toda la distancia: { $count }.
reason-sole-mover = De ellas, solo una ({ $mover }) mueve esta pieza ({ $place }), y eso fija su total: { $count }.
reason-all-linked = A cada pieza la mueven varias: busca unas pocas jugadas que, juntas, muevan solo una.
reason-detour = Es un rodeo que luego se deshace. Sin él, todo camino choca con un tope o no es más corto.
reason-makes-room = Eso deja sitio a otra pieza ({ $blocked }), que aún no puede moverse porque hay una en su tope ({ $stopped }).
reason-all-at-once = Es todo lo que necesita, y ningún tope lo impide.
reason-until-stop = Necesita { $total } en total, pero ahora solo puede avanzar hasta que una pieza ({ $stopped }) llegue a su tope.
reason-leaves-room = Necesita { $total } en total. El resto puede esperar, para no quitar sitio a las demás.
review-lost-gold = El oro estaba al alcance hasta la jugada { $turn }, que fue esta:
all-steps-shortest = { $count ->
    [one] Todos los pasos: 1 jugada
   *[other] Todos los pasos: { $count } jugadas, el mínimo
    }
times = { $count ->
    [1] una vez
    [2] dos veces
    [3] tres veces
    [4] cuatro veces
    [5] cinco veces
    [6] seis veces
    [7] siete veces
    [8] ocho veces
    [9] nueve veces
   *[other] { $count } veces
    }
step-plate = { $way ->
    [backward] Desliza la placa { $name } a la izquierda { $times }.
   *[forward] Desliza la placa { $name } a la derecha { $times }.
    }
step-statue = { $way ->
    [backward] Gira la estatua { $name } hacia atrás { $times }.
   *[forward] Golpea la estatua { $name } { $times }.
    }
step-dial = { $way ->
    [backward] Gira el dial { $name } hacia atrás { $times }.
   *[forward] Gira el dial { $name } { $times }.
    }
step-lever = { $way ->
    [backward] Acciona la palanca { $name } hacia atrás { $times }.
   *[forward] Acciona la palanca { $name } { $times }.
    }
step-cell = { $way ->
    [backward] Pulsa hacia atrás { $times }: { $place }.
   *[forward] Pulsa { $times }: { $place }.
    }
numbered-part = { $part ->
    [plate] placa { $number }
    [statue] estatua { $number }
   *[dial] dial { $number }
    }
heading = { $name ->
    [N] norte
    [NE] noreste
    [E] este
    [SE] sureste
    [S] sur
    [SW] suroeste
    [W] oeste
    [NW] noroeste
   *[other] { $name }
    }
ends-lit = { $value ->
    [0] Todas las luces quedan apagadas.
   *[other] Todas las luces quedan encendidas.
    }
sheet-both-ways = { $look ->
    [plate] Deslizar una placa a la derecha suma, y a la izquierda resta. Cada paso es una jugada.
   *[other] También se puede pulsar hacia atrás, en una jugada.
    }
kind-name = { $kind ->
    [grid] Cuadrícula de luces
    [statues] Estatuas
    [dials] Diales
    [levers] Palancas
   *[lock] Una cerradura
    }
kind-note = { $kind ->
    [grid] Cada pulsación cambia a las vecinas.
    [statues] O cubos. Golpeas una y giran otras.
    [dials] Muestran números y giran juntos.
    [levers] Cada una cambia algunas lámparas.
   *[lock] Las placas se deslizan y arrastran a otras.
    }
kind-count = { $kind ->
    [grid] Columnas
    [statues] Estatuas
    [dials] Diales
    [levers] Lámparas
   *[lock] Placas
    }
enter-how = { $kind ->
    [statues] Toca una estatua para girarla, o toca el lado al que mira.
    [dials] Toca un dial para girarlo, o toca el número que marca.
    [lock] Desliza cada placa, o toca el agujero donde está su pasador.
   *[other] Toca las luces hasta que estén como las tuyas.
    }
table-how = { $kind ->
    [lock] Cuando la placa de una fila va a la derecha, ¿adónde van las demás? Toca para cambiarlo.
    [levers] Cada fila es una palanca. Toca las lámparas que cambia.
    [statues] Cada fila es un golpe. Toca para indicar cuánto gira cada estatua en sentido horario.
   *[other] Cada fila es un giro. Toca para indicar cuánto mueve cada dial.
    }
plates-how = { $input ->
    [touch] Lleva cada agujero dorado a su pasador. Sobre cada placa se ve adónde van otras cuando ella va a la derecha.
   *[keys] Lleva cada agujero dorado a su pasador, con un clic, arrastrando o con las flechas. Sobre cada placa se ve adónde van otras cuando ella va a la derecha.
    }

## Pictures

kind-picture = Una captura o una foto
kind-picture-note = La cuadrícula se lee sola.
picture-how = Pega o suelta una imagen del tablero, o elige una. En un móvil también puedes hacer una foto.
picture-stays-here = La imagen nunca sale de este dispositivo, y no se guarda.
choose-photo = Elegir una imagen
another-photo = Otra imagen
picture-damaged = Esta imagen está dañada, o no es PNG, JPEG ni WebP.
picture-too-large = Una imagen admite como mucho { $megapixels } megapíxeles y { $mebibytes } MiB.
tap-a-lit-cell = Toca una casilla encendida
tap-the-goal = Toca una casilla en el estado meta
tap-the-next = Toca el estado siguiente: { $number } de { $count }
that-one-is-named = Esa casilla se parece a otra que ya has tocado.
state-count = Estados
fix-the-grid = La cuadrícula no encaja
check-the-reading = Revisar la lectura
no-board-found = No se encontró ningún tablero. Arrastra las cuatro esquinas hasta él e indica sus columnas y filas.
drag-the-corners = Arrastra las cuatro esquinas hasta las del tablero e indica sus columnas y filas.
grid-in-doubt = No está claro dónde acaba el tablero. Revisa las esquinas, las columnas y las filas.
check-how = Toca una casilla mal leída, o arrastra una esquina.
cells-in-doubt = Casillas dudosas: { $count }. Compara cada una con el signo de su esquina, y tócala si está mal.
cell-in-doubt = dudosa
name-again = Indicar de nuevo los estados
picture-no-way = Tal como se ha leído, no tiene solución. Revisa la lectura, la meta y qué hace cada pulsación.
open-in-editor = Abrir en el editor
reason-makes-own-room = Eso aparta una pieza ({ $blocked }) de su tope, para que pueda moverse hacia donde debe.
naming-how = { $count ->
    [2] Las casillas que se parecen llevan la misma letra. Solo tú sabes cuáles están encendidas.
   *[other] Toca una casilla de cada estado: primero la meta, y luego aquello en que la convierte cada pulsación.
    }
grid-corner = { $corner ->
    [0] Esquina superior izquierda
    [1] Esquina superior derecha
    [2] Esquina inferior derecha
   *[3] Esquina inferior izquierda
    }
if-it-is-jammed = Si no se mueve, deslízala hacia el otro lado. Si no va hacia ninguno, prueba antes con otra placa.
no-cell-in-that-state = Ninguna casilla está así
first-wrong-cross-title = Esa no
first-wrong-cross = Has descartado la casilla roja, pero necesita una pulsación. Deshazlo primero: es gratis. Si «Descartar» está activado, desactívalo antes de pulsar.
example-press = { $count ->
    [one] Así que aquí se pulsa la casilla sombreada.
   *[other] Así que aquí se pulsan las casillas sombreadas.
    }
example-rule-out = { $count ->
    [one] Así que aquí se descarta la casilla sombreada.
   *[other] Así que aquí se descartan las casillas sombreadas.
    }
