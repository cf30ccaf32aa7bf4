## A camera's colours

cube-form-rgb = a camera's colours
cube-rgb-stray = { $text } is not a colour.
cube-rgb-help = A scan is 54 colours, each as #rrggbb or as three numbers from 0 to 255.
cube-rgb-range = { $text } is not from 0 to 255.
cube-rgb-range-help = Scale all the numbers of the scan by one factor, so that the greatest is at most 255.
cube-rgb-count = A scan has 54 colours, and here are { $count }.
cube-rgb-count-help = If one scan takes several lines, give them all together.
cube-rgb-numbers = A scan has 162 numbers, three for each sticker, and here are { $count }.
cube-rgb-triple = A colour has three numbers, and this one has { $count }.
cube-rgb-mixed = This scan has both colours such as #rrggbb and bare numbers.
cube-rgb-keys = The keys of a scan are the numbers from 1 to 54, or the letters of the six faces, each once.
cube-scan-repeated = The { $first } and { $second } faces look the same, as if one face was scanned twice.
cube-scan-repeated-help = Scan each of the six faces once.
cube-scan-alike = The colours of the { $first } and { $second } centres cannot be told apart in these samples.
cube-scan-unclear = These samples do not fall into a cube's six colours.
cube-scan-unclear-help = Scan it again in even light without glare, and see that each sample lies on its sticker.
cube-scan-turned = These colours make a cube only if one face is turned.
cube-scan-misfit = These colours make no cube: they do not add up to its twenty pieces.
cube-scan-misfit-help = Check the order of the faces, and which way up each was scanned.
cube-repair-mirrored = Most likely, each face is mirrored, as a camera's preview often is. If not, two opposite faces have changed places.
cube-read-rgb = The colours were read face by face, in the order URFDLB.
cube-scan-doubtful =
    Another cube fits these colours nearly as well: check { $count ->
        [1] sticker
       *[other] stickers
    } { $stickers }.
cube-scan-unlike =
    { $count ->
        [1] Sticker { $stickers } does not look like the colour that the other stickers leave for it.
       *[other] Stickers { $stickers } do not look like the colours that the other stickers leave for them.
    }
cli-row-doubtful = doubtful

## The studio's camera

page-scan = Scan my cube
page-scan-card = Camera and photos
page-scan-view = The picture, and the grid for the face
page-scan-take = Take this face
page-scan-use = Use this photo
page-scan-photos = Load photos
page-scan-camera = Use the camera
page-scan-other-camera = Other camera
page-scan-rotate = Turn the photo
page-scan-close = Cancel
page-scan-face =
    Scan the { $face ->
        [U] top
        [D] bottom
        [F] front
        [B] back
        [R] right
       *[L] left
    } face
page-scan-hold = Show the camera the { $front } centre, with the { $top } one on top.
page-scan-hold-photo = This photo should show the { $front } centre, with the { $top } one on top.
page-scan-corner = Corner { $number } of the grid
page-scan-status = Scanning
page-scan-lens-waiting = Waiting for the camera. Allow it if the browser asks.
page-scan-fill = Fill the grid with the face, away from glare.
page-scan-fit = Drag the grid’s corners to the corners of the face.
page-scan-no-photo = Load a photo of this face.
page-scan-lens-refused = The camera is not allowed. Allow it in the browser’s settings for this page, or load photos.
page-scan-lens-missing = No camera was found. Load photos instead.
page-scan-lens-busy = The camera does not answer, and another program may be using it. Try again, or load photos.
page-scan-lens-insecure = A browser gives its camera only to a page on https or localhost. Load photos instead.
page-scan-bad-photo = “{ $name }” is not a picture that this browser can read.
page-scan-many-photos = A cube has six faces, and here are { $count } photos.
page-scan-no-cube = These colours make no cube. Choose a face to scan it again.
page-scan-note = Choose a face to scan it again. Six photos are taken in the order of their names: green, red, blue, orange, white, yellow. If your cube has other colours, go by where its faces lie: front, right, back, left, top, bottom.
page-scan-private = The pictures stay on this device, and are not kept.
page-scan-by-hand = Mend it by hand
page-scan-doubtful = { $sticker }, doubtful
page-scan-check =
    Check { $count ->
        [one] the sticker
       *[other] the { $count } stickers
    } marked “?” against your cube.
