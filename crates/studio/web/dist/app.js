/*! Holds others' code under the licences in licences.txt. */
var T,Us,Qa,Vt,Za,xr,js,kr,Ws,ei,Xa,Qp,$o=Symbol.for("pv"),Sr={},$r=[],ed=/^m(i|n|o|s|text|space)$/,Hs=Array.isArray,ti=$r.slice,pn=Object.assign;function cn(t){t&&t.parentNode&&t.remove()}function Mr(t,e,n){var o,r,a,s={},u=arguments.length;for(a in e)a=="key"?o=e[a]:a=="ref"&&typeof t!="function"?r=e[a]:s[a]=e[a];return u>2&&(s.children=u>3?ti.call(arguments,2):n),So(t,s,o,r,null)}function So(t,e,n,o,r){var a={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$o,__v:r||++Us,__i:-1,__u:0};return!r&&T.vnode&&T.vnode(a),a}function P(t){return t.children}function An(t,e){this.props=t,this.context=e,this.__g=0}function dn(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&dn(t.__,t.__i+1)}function Bs(t){(8&t.__g||(t.__g|=8,Vt.push(t),xr++))&&Za==T.debounceRendering||((Za=T.debounceRendering)||queueMicrotask)(Vs)}function Vs(){try{for(var t,e,n,o,r,a,s,u=1;Vt.length;)if(T.__k&&T.__k(),Vt.length>u&&Vt.sort(js),t=Vt.shift(),u=Vt.length,t&&8&t.__g&&(r=t.__P)&&(o=(e=t.__v).__e,a=[],s=[],(n=pn({constructor:$o},e)).__v=e.__v+1,T.vnode&&T.vnode(n),ni(r,n,e,t.__n,r.namespaceURI,32&e.__u?[o]:null,a,o||dn(e),32&e.__u,s),n.__v=e.__v,n.__.__k[n.__i]=n,Ys(a,n,s),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(xr=Vt.length)&&(Za||queueMicrotask)(Vs)}}function Gs(t,e,n,o,r,a,s,u,c,f,d){var g,v,m,C,B,q,H,F=o.__k||$r;for(Hs(e)||(e=[e]),c=td(n,e,F,c,q=e.length),g=0;g<q;g++)(m=n.__k[g])!=null&&(v=~m.__i&&F[m.__i]||Sr,m.__i=g,H=ni(t,m,v,r,a,s,u,c,f,d),C=m.__e,(v.ref!=m.ref||8&v.__u)&&(v.ref&&oi(v.ref,null,m,v),m.ref&&d.push(m.ref,m.__c||C,m)),B=B||C,!(4&m.__u)||m.__v&&c&&c==v.__e&&typeof m.type=="function"?typeof m.type=="function"&&H!==void 0?c=H:C&&(c=C.nextSibling):c=Ks(m,c,t,!v.__v),v.__&&(v.__=v.__e=null),m.__u&=-21);return n.__e=B,c}function td(t,e,n,o,r){var a,s,u,c,f,d,g,v,m,C=n.length,B=C,q=0,H=0,F=t.__k=Array(r);for(a=0;a<r;a++)(s=e[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=F[a]=So(null,s):Hs(s)?s=F[a]=So(P,{children:s}):s.constructor===$o&&s.__b?s=F[a]=So(s.type,s.props,s.key,s.ref,s.__v):F[a]=s,c=a+q,s.__=t,s.__b=t.__b+1,u=null,~(f=s.__i=nd(s,n,c,B))&&(B--,(u=n[f])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,f==c-1?q--:f==c+1?q++:f!=c&&(f>c?q--:q++,H=1)):(~f||(r>C?q--:r<C&&q++),typeof s.type!="function"&&(s.__u|=4))):F[a]=null;if(H){for(d=[],g=[],a=0;a<r;a++)if((s=F[a])&&16&s.__u){for(q=0,v=d.length;q<v;)d[m=q+v>>1]<s.__i?q=m+1:v=m;d[q]=s.__i,g[a]=q+1}for(q=d.length;a--;)g[a]&&(g[a]==q?q--:F[a].__u|=4)}if(B)for(a=0;a<C;a++)!(u=n[a])||2&u.__u||(u.__e==o&&(o=dn(u)),ri(u,u));return o}function Ks(t,e,n,o){var r,a,s,u,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(r=t.__k)for(a=0;a<r.length;a++)(s=r[a])&&(s.__=t,e=Ks(s,e,n,!1));return e}for(e&&!e.parentNode&&(e=dn(t))&&!e.parentNode&&(e=null),u=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(u!=c&&(!o&&n.moveBefore&&u.parentNode?n.moveBefore(u,e):n.insertBefore(u,e||null)),e=u;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function nd(t,e,n,o){var r,a=t.key,s=t.type,u=e[n],c=u&&!(2&u.__u);if(u===null&&a==null||c&&a==u.key&&s==u.type)return n;if(o>(c?1:0)){for(r=n-1;r>=0;r--)if((u=e[r])&&!(2&u.__u)&&a==u.key&&s==u.type)return r;for(r=n+1;r<e.length;r++)if((u=e[r])&&!(2&u.__u)&&a==u.key&&s==u.type)return r}return-1}function Ns(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function wr(t,e,n,o,r){var a,s;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Ns(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||Ns(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(s=Xa[e]||(Xa[e]=od(e)),(t.__a||(t.__a={}))[e]=ei,a=e!=(e=e.replace(Ws,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,s,a):t.removeEventListener(e,s,a));else{if(r=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function od(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[kr]==null)e[kr]=ei++;else if(e[kr]<this.__a[t])return;return n(T.event?T.event(e):e)}}}function ni(t,e,n,o,r,a,s,u,c,f){var d,g,v,m,C,B,q,H,F,re,X,_o,xo,On,ut,k,$,I,ve=e.type;if(e.constructor!==$o)return null;128&n.__u&&(c=32&n.__u,d=n.__c.__z)&&(e.__u|=c,g=a=[],d.nodeType==8?u=_r(d,a):a.push(d),u=a[0]||u),(d=T.__b)&&d(e);e:if(typeof ve=="function"){v=s.length;try{if(H=e.props,F=(d=ve.prototype)&&d.render,re=(d=ve.contextType)&&o[d.__c],X=d?re?re.props.value:d.__:o,(m=n.__c)?(e.__c=m,2&m.__g&&(m.__g|=1)):(F?e.__c=m=new ve(H,X):(e.__c=m=new An(H,X),m.constructor=ve,m.render=ad),re&&re.sub(m),m.state||(m.state={}),m.__n=o,m.__g|=8,m.__h=[],m.__k=[]),F&&(m.__s||(m.__s=m.state),ve.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=pn({},m.__s)),pn(m.__s,ve.getDerivedStateFromProps(H,m.__s)))),C=m.props,B=m.state,m.__v=e,n.__c){if(H!==C&&F&&!ve.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(H,X),e.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(H,m.__s,X)===!1){e.__v!=n.__v&&(m.props=H,m.state=m.__s,m.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(pe){pe&&(pe.__=e)}),$r.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&s.push(m),u=dn(n);break e}m.componentWillUpdate&&m.componentWillUpdate(H,m.__s,X),F&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(C,B,q)})}else F&&!ve.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),F&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=X,m.props=H,m.__P=t,m.__g&=-5,_o=T.__r,xo=F?1:25;do m.__g&=-9,_o&&_o(e),d=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--xo);F&&($r.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(o=pn({},o,m.getChildContext())),F&&n.__c&&m.getSnapshotBeforeUpdate&&(q=m.getSnapshotBeforeUpdate(C,B)),On=d&&d.type===P&&d.key==null?d.props.children:d,H.__P&&(d=u,r=(t=H.__P).namespaceURI,c=a=null,n.props&&n.props.__P!=t&&(n.__k.some(function(pe){pe&&ri(pe,pe)}),n.__k=null),u=n.__k&&dn(n,0)),u=Gs(t,On,e,n,o,r,a,s,u,c,f),H.__P&&(e.__e=null,u=d),e.__u&=-161,g&&g.some(cn),m.__h.length&&s.push(m),1&m.__g&&(m.__g&=-4)}catch(pe){if(s.length=v,e.__v=null,c||a)if(pe&&pe.then){if(e.__u|=128|c,a){for(~($=a.indexOf(u||void 0))||($=a.length);(I=a[$-1])&&I.nodeType==8;)$--;for(;$<a.length;$++)if(I=a[$])if(a[$]=null,ut){if(I==k)break}else{if(I.nodeType!=8)break;I.data.startsWith("$s")&&(k=_r(ut=I))}}if(!ut){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;ut=u}(d=_r(ut=e.__c.__z||(e.__c.__z=ut)))?(e.__e=ut,u=d):e.__e=u,u=u&&u.nextSibling}else a&&a.some(cn);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(je){je&&(je.__=e)}),pe&&pe.then||Js(e),(d=n.__c)&&d.__v!=e&&((e.__c=d).__v=e),T.__e(pe,e,n)}}else u=e.__e=rd(n.__e,e,n,o,r,a,s,c,f,t);return(d=T.diffed)&&d(e),u}function _r(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Js(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Js))}function Ys(t,e,n){for(var o=0;o<n.length;)oi(n[o++],n[o++],n[o++]);T.__c&&T.__c(e,t),t.some(function(r){try{t=r.__h,r.__h=[],t.some(function(a){a.call(r)})}catch(a){T.__e(a,r.__v)}})}function rd(t,e,n,o,r,a,s,u,c,f){var d,g,v,m,C,B,q,H,F=n.props||Sr,re=e.props,X=e.type;if(X=="svg"?r="http://www.w3.org/2000/svg":X=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),a){for(d=0;d<a.length;d++)if((C=a[d])&&(X?C.localName==X:C.nodeType==3)){t=C,a[d]=null;break}}if(!t){if(H=f.ownerDocument||document,!X)return H.createTextNode(re);t=H.createElementNS(r,X,re.is?re:f),u&&(T.__m&&T.__m(e,a),u=!1),a=null}if(X){if(f=X=="template"&&t.content||t,a=X=="textarea"&&re.defaultValue!=null?null:a&&ti.call(f.childNodes),!u&&a)for(F={},d=0;d<t.attributes.length;d++)F[(C=t.attributes[d]).name]=C.value;for(d in F)C=F[d],d=="dangerouslySetInnerHTML"?v=C:d=="children"||d in re||d=="value"&&"defaultValue"in re||d=="checked"&&"defaultChecked"in re||wr(t,d,null,C,r);for(d in re)C=re[d],d=="children"?m=C:d=="dangerouslySetInnerHTML"?g=C:d=="value"?B=C:d=="checked"?q=C:u&&typeof C!="function"||F[d]===C||wr(t,d,C,F[d],r);g?(u||v&&(g.__html==v.__html||g.__html==t.innerHTML)||(t.innerHTML=g.__html),e.__k=[]):(v&&(t.textContent=""),(X=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&ed.test(X))&&(r="http://www.w3.org/1999/xhtml"),Gs(f,m,e,n,o,r,a,s,a?a[0]:n.__k&&dn(n,0),u,c),a&&a.some(cn)),u&&X!="textarea"||(d="value",X=="progress"&&B==null?t.removeAttribute(d):B==null||B===t[d]&&(X!="progress"||B)||wr(t,d,B,F[d],r),d="checked",q!=null&&q!=t[d]&&wr(t,d,q,F[d],r))}else F===re||u&&t.data==re||(t.data=re);return t}function oi(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(r){T.__e(r,n)}}function ri(t,e,n){var o,r,a,s;if(T.unmount&&T.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||oi(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(u){T.__e(u,e)}o.__P=o.__n=null}if(o=t.__k)for(s=0;s<o.length;s++)o[s]&&ri(o[s],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(r=_r(o,a=[]))&&(o==t.__e&&a.some(cn),cn(r),cn(o)),cn(t.__e)),t.__e=t.__c=t.__=null}function ad(t,e,n){return this.constructor(t,n)}function Zs(t,e){var n,o,r,a;T.__&&T.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=So(P,{children:[t]}),r=[],a=[],ni(e,e.__k,o||Sr,Sr,e.namespaceURI,o?null:e.firstChild?ti.call(e.childNodes):null,r,o?o.__e:e.firstChild,n,a),Ys(r,e.__k,a),e.__k.props.children=null}T={__e:function(t,e,n,o){for(var r,a,s;e=e.__;)if((r=e.__c)&&(e=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((s=(a=r.constructor)&&a.getDerivedStateFromError)&&r.setState(a.getDerivedStateFromError(t)),r.componentDidCatch&&(r.componentDidCatch(t,o||{}),s=1),s&&8&r.__g)return void(r.__g|=2)}catch(u){t=u}}throw xr=0,t}},Us=0,Qa=function(t){return t!=null&&t.constructor===$o},An.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=pn({},this.state)),typeof t=="function"&&(t=t(pn({},n),this.props)),t&&(pn(n,t),this.__v&&(e&&this.__k.push(e),Bs(this)))},An.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Bs(this))},An.prototype.render=P,Vt=[],xr=0,js=function(t,e){return t.__v.__b-e.__v.__b},kr=Symbol(),Ws=/(PointerCapture)$|Capture$/i,ei=0,Xa={},Qp=0;var al,zt,Xs,id=Object.is,ai=0,il=[],Er=[],de=T,Qs=de.__r,el=de.diffed,tl=de.__c,nl=de.unmount;function Cr(t){var e=al++;de.__h&&de.__h(zt,e,ai||t),ai=0;var n=zt.__H||(zt.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function tt(t,e){var n=Cr(3);!de.__s&&si(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,zt.__H.__h.push(n))}function Eo(t,e){var n=Cr(4);!de.__s&&si(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,zt.__h.push(n))}function $e(t){return ai=5,zr(function(){return{current:t}},[])}function zr(t,e){var n=Cr(7);return si(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Rt(){for(var t=Cr(11),e=zt.__v;!t.__;){var n=e.__c||e,o=n.__m||!e.__&&(n.__m=["P0",0]);o&&(t.__=o[0]+"-"+o[1]++),e=e.__}return t.__}function sl(t){for(var e,n=[],o=function(){try{Mo(e)}catch(r){t?de.__e(r,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw r},n.push(e))}};e=Er.shift();)o();Er=n}function sd(){var t;do for(sl(1);t=il.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Mo),e.__h.some(ii),e.__h=[]}catch(n){e.__h=[],de.__e(n,t.__v)}}while(Er.length)}de.__k=sl,de.__r=function(t){Qs&&Qs(t);var e=t.__c,n=e.__H;n&&(zt==e?e.__h=[]:(n.__h.some(Mo),n.__h.some(ii)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),zt=e,al=0},de.diffed=function(t){el&&el(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&rl(il.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),zt=null},de.__c=function(t,e){e.some(function(n){try{n.__h.some(Mo),n.__h=n.__h.filter(function(o){return!o.__||ii(o)})}catch(o){n.__h=[function(){throw o}]}}),tl&&tl(t,e)},de.unmount=function(t){nl&&nl(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,rl(Er.push(r))}else Mo(r)}catch(a){e=a}}),o.__H=void 0,e&&de.__e(e,o.__v))};var ol=typeof requestAnimationFrame=="function";function ld(t){var e=function(){clearTimeout(n),ol&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=ol&&requestAnimationFrame(e)}function rl(t){t!=1&&Xs==de.requestAnimationFrame||((Xs=de.requestAnimationFrame)||ld)(sd)}function Mo(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ii(t){t.__c=t.__()}function si(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!id(n,t[o])})}var ud=Symbol.for("preact-signals");function Or(){if(Tt>1)Tt--;else{var t,e=!1;for((function(){var r=Tr;for(Tr=void 0;r!==void 0;){var a=r.S;if(a.v===r.v)for(var s=a.t;s!==void 0;s=s.x)s.i===r.i&&(s.i=a.i);r=r.o}})();zo!==void 0;){var n=zo;for(zo=void 0,Rr++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&ul(n))try{n.c()}catch(r){e||(t=r,e=!0)}n=o}}if(Rr=0,Tt--,e)throw t}}function x(t){if(Tt>0)return t();li=++cd,Tt++;try{return t()}finally{Or()}}var Co,Q=void 0;function se(t){var e=Q,n=Co;Q=void 0,Co=void 0;try{return t()}finally{Q=e,Co=n}}var zo=void 0,Tt=0,Rr=0,cd=0,li=0,Tr=void 0,Pr=0;function ll(t){if(Q!==void 0){var e=t.n;if(e===void 0||e.t!==Q)return e={i:0,S:t,p:Q.s,n:void 0,t:Q,e:void 0,x:void 0,r:e},Q.s!==void 0&&(Q.s.n=e),Q.s=e,t.n=e,32&Q.f&&t.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=Q.s,e.n=void 0,Q.s.n=e,Q.s=e),e}}function ue(t,e){this.v=t,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}ue.prototype.brand=ud;ue.prototype.h=function(){return!0};ue.prototype.S=function(t){var e=this,n=this.t;n!==t&&t.e===void 0&&(t.x=n,this.t=t,n!==void 0?n.e=t:se(function(){var o;(o=e.W)==null||o.call(e)}))};ue.prototype.U=function(t){var e=this;if(this.t!==void 0){var n=t.e,o=t.x;n!==void 0&&(n.x=o,t.e=void 0),o!==void 0&&(o.e=n,t.x=void 0),t===this.t&&(this.t=o,o===void 0&&se(function(){var r;(r=e.Z)==null||r.call(e)}))}};ue.prototype.subscribe=function(t){var e=this;return O(function(){var n=e.value;se(function(){return t(n)})},{name:"sub"})};ue.prototype.valueOf=function(){return this.value};ue.prototype.toString=function(){return this.value+""};ue.prototype.toJSON=function(){return this.value};ue.prototype.peek=function(){var t=this;return se(function(){return t.value})};Object.defineProperty(ue.prototype,"value",{get:function(){var t=ll(this);return t!==void 0&&(t.i=this.i),this.v},set:function(t){if(t!==this.v){if(Rr>100)throw new Error("Cycle detected");(function(n){Tt!==0&&Rr===0&&n.l!==li&&(n.l=li,Tr={S:n,v:n.v,i:n.i,o:Tr})})(this),this.v=t,this.i++,Pr++,Tt++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{Or()}}}});function S(t,e){return new ue(t,e)}function ul(t){for(var e=t.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function cl(t){for(var e=t.s;e!==void 0;e=e.n){var n=e.S.n;if(n!==void 0&&(e.r=n),e.S.n=e,e.i=-1,e.n===void 0){t.s=e;break}}}function pl(t){for(var e=t.s,n=void 0;e!==void 0;){var o=e.p;e.i===-1?(e.S.U(e),o!==void 0&&(o.n=e.n),e.n!==void 0&&(e.n.p=o)):n=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=o}t.s=n}function fn(t,e){ue.call(this,void 0,e),this.x=t,this.s=void 0,this.g=Pr-1,this.f=4}fn.prototype=new ue;fn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Pr))return!0;if(this.g=Pr,this.f|=1,this.i>0&&!ul(this))return this.f&=-2,!0;var t=Q;try{cl(this),Q=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return Q=t,pl(this),this.f&=-2,!0};fn.prototype.S=function(t){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}ue.prototype.S.call(this,t)};fn.prototype.U=function(t){if(this.t!==void 0&&(ue.prototype.U.call(this,t),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};fn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var t=this.t;t!==void 0;t=t.x)t.t.N()}};Object.defineProperty(fn.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var t=ll(this);if(this.h(),t!==void 0&&(t.i=this.i),16&this.f)throw this.v;return this.v}});function h(t,e){return new fn(t,e)}function dl(t){var e=t.j;if(t.j=void 0,typeof e=="function"){Tt++;var n=Q;Q=void 0;try{e()}catch(o){throw t.x=void 0,t.f&=-2,t.f|=8,ui(t),o}finally{Q=n,Or()}}}function ui(t){for(var e=t.s;e!==void 0;e=e.n)e.S.U(e);t.s=void 0,dl(t)}function pd(t){if(Q!==this)throw new Error("Out-of-order effect");pl(this),Q=t,this.f&=-2;try{8&this.f&&ui(this)}finally{Or()}}function Fn(t,e){this.x=t,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,Co&&Co.push(this)}Fn.prototype.c=function(){var t=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{t()}};Fn.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,dl(this),cl(this),Tt++;var t=Q;return Q=this,pd.bind(this,t)};Fn.prototype.N=function(){2&this.f||(this.f|=2,this.u=zo,zo=this)};Fn.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ui(this)};Fn.prototype.dispose=function(){this.d()};function O(t,e){var n=new Fn(t,e);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var ci,To,Ar,fd=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,fl=[],ml=[];O(function(){ci=this.N})();function mn(t,e){T[t]=e.bind(null,T[t]||function(){})}function Ro(t){if(Ar){var e=Ar;Ar=void 0,e()}Ar=t&&t.S()}function hl(t){var e=this,n=t.data,o=nt(n);o.name="ReactiveDom",o.value=n;var r=zr(function(){for(var u=e,c=e.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var f=h(function(){var m=o.value.value;return m===0?0:m===!0?"":m||""}),d=h(function(){return!Array.isArray(f.value)&&!Qa(f.value)}),g=O(function(){if(this.N=gl,d.value){var m=f.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=m)}}),v=e.__$u.d;return e.__$u.d=function(){g(),v.call(this)},[d,f]},[]),a=r[0],s=r[1];return a.value?s.peek():s.value}hl.displayName="ReactiveTextNode";Object.defineProperties(ue.prototype,{constructor:{configurable:!0,value:Mr(P,null).constructor},type:{configurable:!0,value:hl},props:{configurable:!0,get:function(){var t=this;return{data:{get value(){return t.value}}}}},__b:{configurable:!0,value:1}});mn("__b",function(t,e){if(Ro(),To=void 0,typeof e.type=="string"){var n,o=e.props;for(var r in o)if(r!=="children"){var a=o[r];a instanceof ue&&(n||(e.__np=n={}),n[r]=a,o[r]=a.peek())}}t(e)});mn("__r",function(t,e){if(t(e),e.type!==P){Ro();var n,o=e.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,a){var s;return O(function(){s=this},{name:a}),s.c=r,s})((function(r){return function(){var a;fd&&((a=this.y)==null||a.call(this)),r.__$f|=1,r.setState({})}})(o),typeof e.type=="function"?e.type.displayName||e.type.name:""))),To=o,Ro(n)}});mn("__e",function(t,e,n,o){Ro(),To=void 0,t(e,n,o)});mn("diffed",function(t,e){Ro(),To=void 0;var n;if(typeof e.type=="string"&&(n=e.__e)){var o=e.__np,r=e.props,a=n.U;if(a)for(var s in a){var u=a[s];u===void 0||o&&s in o||(u.d(),a[s]=void 0)}if(o){a||(a={},n.U=a);for(var c in o){var f=a[c],d=o[c];f===void 0?(f=md(n,c,d,r),a[c]=f):f.o(d,r)}}}t(e)});function md(t,e,n,o){var r=e in t&&t.ownerSVGElement===void 0,a=S(n);return{o:function(s,u){a.value=s,o=u},d:O(function(){this.N=gl;var s=a.value.value;o[e]!==s&&(o[e]=s,r?t[e]=s:s!=null&&(s!==!1||e[4]==="-")?t.setAttribute(e,s):t.removeAttribute(e))})}}mn("unmount",function(t,e){if(typeof e.type=="string"){var n=e.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var a=o[r];a&&a.d()}}}var s=e.__np;if(s){var u=e.props;for(var c in s)u[c]=s[c]}e.__np=void 0}else{var f=e.__c;if(f){f.__$f|=8;var d=f.__$u;d&&(f.__$u=void 0,d.d());var g=f.__$m;if(g){f.__$m=void 0;for(var v;v=g.pop();)v[Symbol.dispose]&&v[Symbol.dispose]()}}}t(e)});mn("__k",function(t){return se(t)});mn("__h",function(t,e,n,o){o<3&&(e.__$f|=2),t(e,n,o)});An.prototype.shouldComponentUpdate=function(t,e){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var a=2&this.__$f;if(!(o||a||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var s in t)if(s!=="__source"&&t[s]!==this.props[s])return!0;for(var u in this.props)if(!(u in t))return!0;return!1};function nt(t,e){return zr(function(){return S(t,e)},[])}var hd=typeof requestAnimationFrame>"u"?setTimeout:function(t){var e=function(){clearTimeout(n),cancelAnimationFrame(o),t()},n=setTimeout(e,35),o=requestAnimationFrame(e)},gd=function(t){queueMicrotask(function(){queueMicrotask(t)})};function vd(){x(function(){for(var t;t=fl.shift();)ci.call(t)})}function bd(){fl.push(this)===1&&(T.requestAnimationFrame||hd)(vd)}function yd(){x(function(){for(var t;t=ml.shift();)ci.call(t)})}function gl(){ml.push(this)===1&&(T.requestAnimationFrame||gd)(yd)}function vl(t,e){var n=$e(t);n.current=t;var o=To;tt(function(){return O(function(){if(this.N=bd,!(o&&8&o.__$f))return n.current()},e)},[])}var ct=class{constructor(e){this.value=e}valueOf(){return this.value}},Y=class extends ct{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},Be=class extends ct{constructor(e,n={}){super(e),this.opts=n}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return this.value.toString(10)}},pt=class t extends ct{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof ct)return t.supportsValue(e.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(e instanceof n.Instant||e instanceof n.PlainDateTime||e instanceof n.PlainDate||e instanceof n.PlainMonthDay||e instanceof n.PlainTime||e instanceof n.PlainYearMonth)return!0}return!1}constructor(e,n={}){e instanceof t?(n={...e.opts,...n},e=e.value):e instanceof ct&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&n.calendar===void 0&&(n={...n,calendar:e.calendarId}),super(e),this.opts=n}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var bl=100,wd="⁨",kd="⁩";function _d(t,e,n){if(n===e||n instanceof Be&&e instanceof Be&&n.value===e.value)return!0;if(e instanceof Be&&typeof n=="string"){let o=t.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(n===o)return!0}return!1}function yl(t,e,n){return e[n]?Ln(t,e[n].value):(t.reportError(new RangeError("No default")),new Y)}function pi(t,e){let n=[],o=Object.create(null);for(let r of e)r.type==="narg"?o[r.name]=Po(t,r.value):n.push(Po(t,r));return{positional:n,named:o}}function Po(t,e){switch(e.type){case"str":return e.value;case"num":return new Be(e.value,{minimumFractionDigits:e.precision});case"var":return xd(t,e);case"mesg":return Sd(t,e);case"term":return $d(t,e);case"func":return Md(t,e);case"select":return Ed(t,e);default:return new Y}}function xd(t,{name:e}){let n;if(t.params)if(Object.prototype.hasOwnProperty.call(t.params,e))n=t.params[e];else return new Y(`$${e}`);else if(t.args&&Object.prototype.hasOwnProperty.call(t.args,e))n=t.args[e];else return t.reportError(new ReferenceError(`Unknown variable: $${e}`)),new Y(`$${e}`);if(n instanceof ct)return n;switch(typeof n){case"string":return n;case"number":return new Be(n);case"object":if(pt.supportsValue(n))return new pt(n);default:return t.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof n}`)),new Y(`$${e}`)}}function Sd(t,{name:e,attr:n}){let o=t.bundle._messages.get(e);if(!o)return t.reportError(new ReferenceError(`Unknown message: ${e}`)),new Y(e);if(n){let r=o.attributes[n];return r?Ln(t,r):(t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new Y(`${e}.${n}`))}return o.value?Ln(t,o.value):(t.reportError(new ReferenceError(`No value: ${e}`)),new Y(e))}function $d(t,{name:e,attr:n,args:o}){let r=`-${e}`,a=t.bundle._terms.get(r);if(!a)return t.reportError(new ReferenceError(`Unknown term: ${r}`)),new Y(r);if(n){let u=a.attributes[n];if(u){t.params=pi(t,o).named;let c=Ln(t,u);return t.params=null,c}return t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new Y(`${r}.${n}`)}t.params=pi(t,o).named;let s=Ln(t,a.value);return t.params=null,s}function Md(t,{name:e,args:n}){let o=t.bundle._functions[e];if(!o)return t.reportError(new ReferenceError(`Unknown function: ${e}()`)),new Y(`${e}()`);if(typeof o!="function")return t.reportError(new TypeError(`Function ${e}() is not callable`)),new Y(`${e}()`);try{let r=pi(t,n);return o(r.positional,r.named)}catch(r){return t.reportError(r),new Y(`${e}()`)}}function Ed(t,{selector:e,variants:n,star:o}){let r=Po(t,e);if(r instanceof Y)return yl(t,n,o);for(let a of n){let s=Po(t,a.key);if(_d(t,r,s))return Ln(t,a.value)}return yl(t,n,o)}function di(t,e){if(t.dirty.has(e))return t.reportError(new RangeError("Cyclic reference")),new Y;t.dirty.add(e);let n=[],o=t.bundle._useIsolating&&e.length>1;for(let r of e){if(typeof r=="string"){n.push(t.bundle._transform(r));continue}if(t.placeables++,t.placeables>bl)throw t.dirty.delete(e),new RangeError(`Too many placeables expanded: ${t.placeables}, max allowed is ${bl}`);o&&n.push(wd),n.push(Po(t,r).toString(t)),o&&n.push(kd)}return t.dirty.delete(e),n.join("")}function Ln(t,e){return typeof e=="string"?t.bundle._transform(e):di(t,e)}var Fr=class{constructor(e,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=n,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,n){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let r=JSON.stringify(n);return o[r]||(o[r]=new e(this.bundle.locales,n)),o[r]}};function fi(t,e){let n=Object.create(null);for(let[o,r]of Object.entries(t))e.includes(o)&&(n[o]=r.valueOf());return n}var wl=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function kl(t,e){let n=t[0];if(n instanceof Y)return new Y(`NUMBER(${n.valueOf()})`);if(n instanceof Be)return new Be(n.valueOf(),{...n.opts,...fi(e,wl)});if(n instanceof pt)return new Be(n.toNumber(),{...fi(e,wl)});throw new TypeError("Invalid argument to NUMBER")}var Cd=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function _l(t,e){let n=t[0];if(n instanceof Y)return new Y(`DATETIME(${n.valueOf()})`);if(n instanceof pt||n instanceof Be)return new pt(n,fi(e,Cd));throw new TypeError("Invalid argument to DATETIME")}var xl=new Map;function Sl(t){let e=Array.isArray(t)?t.join(" "):t,n=xl.get(e);return n===void 0&&(n=new Map,xl.set(e,n)),n}var Oo=class{constructor(e,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:kl,DATETIME:_l,...n},this._useIsolating=o,this._transform=r,this._intls=Sl(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<e.body.length;r++){let a=e.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(e,n=null,o=null){if(typeof e=="string")return this._transform(e);let r=new Fr(this,o,n);try{return di(r,e).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new Y().toString(r);throw a}}};var mi=/^(-?[a-zA-Z][\w-]*) *= */gm,$l=/\.([a-zA-Z][\w-]*) *= */y,zd=/\*?\[/y,hi=/(-?[0-9]+(?:\.([0-9]+))?)/y,Rd=/([a-zA-Z][\w-]*)/y,Ml=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Td=/^[A-Z][A-Z0-9_-]*$/,Lr=/([^{}\n\r]+)/y,Pd=/([^\\"\n\r]*)/y,El=/\\([\\"])/y,Cl=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Od=/^\n+/,zl=/ +$/,Ad=/ *\r?\n/g,Fd=/( *)$/,Ld=/{\s*/y,Rl=/\s*}/y,Dd=/\[\s*/y,qd=/\s*] */y,Id=/\s*\(\s*/y,Bd=/\s*->\s*/y,Nd=/\s*:\s*/y,Ud=/\s*,?\s*/y,jd=/\s+/y,Ao=class{constructor(e){this.body=[],mi.lastIndex=0;let n=0;for(;;){let k=mi.exec(e);if(k===null)break;n=mi.lastIndex;try{this.body.push(c(k[1]))}catch($){if($ instanceof SyntaxError)continue;throw $}}function o(k){return k.lastIndex=n,k.test(e)}function r(k,$){if(e[n]===k)return n++,!0;if($)throw new $(`Expected ${k}`);return!1}function a(k,$){if(o(k))return n=k.lastIndex,!0;if($)throw new $(`Expected ${k.toString()}`);return!1}function s(k){k.lastIndex=n;let $=k.exec(e);if($===null)throw new SyntaxError(`Expected ${k.toString()}`);return n=k.lastIndex,$}function u(k){return s(k)[1]}function c(k){let $=d(),I=f();if($===null&&Object.keys(I).length===0)throw new SyntaxError("Expected message value or attributes");return{id:k,value:$,attributes:I}}function f(){let k=Object.create(null);for(;o($l);){let $=u($l),I=d();if(I===null)throw new SyntaxError("Expected attribute value");k[$]=I}return k}function d(){let k;if(o(Lr)&&(k=u(Lr)),e[n]==="{"||e[n]==="}")return g(k?[k]:[],1/0);let $=xo();return $?k?g([k,$],$.length):($.value=On($.value,Od),g([$],$.length)):k?On(k,zl):null}function g(k=[],$){for(;;){if(o(Lr)){k.push(u(Lr));continue}if(e[n]==="{"){k.push(v());continue}if(e[n]==="}")throw new SyntaxError("Unbalanced closing brace");let je=xo();if(je){k.push(je),$=Math.min($,je.length);continue}break}let I=k.length-1,ve=k[I];typeof ve=="string"&&(k[I]=On(ve,zl));let pe=[];for(let je of k)je instanceof Dr&&(je=je.value.slice(0,je.value.length-$)),je&&pe.push(je);return pe}function v(){a(Ld,SyntaxError);let k=m();if(a(Rl))return k;if(a(Bd)){let $=q();return a(Rl,SyntaxError),{type:"select",selector:k,...$}}throw new SyntaxError("Unclosed placeable")}function m(){if(e[n]==="{")return v();if(o(Ml)){let[,k,$,I=null]=s(Ml);if(k==="$")return{type:"var",name:$};if(a(Id)){let ve=C();if(k==="-")return{type:"term",name:$,attr:I,args:ve};if(Td.test($))return{type:"func",name:$,args:ve};throw new SyntaxError("Function names must be all upper-case")}return k==="-"?{type:"term",name:$,attr:I,args:[]}:{type:"mesg",name:$,attr:I}}return F()}function C(){let k=[];for(;;){switch(e[n]){case")":return n++,k;case void 0:throw new SyntaxError("Unclosed argument list")}k.push(B()),a(Ud)}}function B(){let k=m();return k.type!=="mesg"?k:a(Nd)?{type:"narg",name:k.name,value:F()}:k}function q(){let k=[],$=0,I;for(;o(zd);){r("*")&&(I=$);let ve=H(),pe=d();if(pe===null)throw new SyntaxError("Expected variant value");k[$++]={key:ve,value:pe}}if($===0)return null;if(I===void 0)throw new SyntaxError("Expected default variant");return{variants:k,star:I}}function H(){a(Dd,SyntaxError);let k;return o(hi)?k=re():k={type:"str",value:u(Rd)},a(qd,SyntaxError),k}function F(){if(o(hi))return re();if(e[n]==='"')return X();throw new SyntaxError("Invalid expression")}function re(){let[,k,$=""]=s(hi),I=$.length;return{type:"num",value:parseFloat(k),precision:I}}function X(){r('"',SyntaxError);let k="";for(;;){if(k+=u(Pd),e[n]==="\\"){k+=_o();continue}if(r('"'))return{type:"str",value:k};throw new SyntaxError("Unclosed string literal")}}function _o(){if(o(El))return u(El);if(o(Cl)){let[,k,$]=s(Cl),I=parseInt(k||$,16);return I<=55295||57344<=I?String.fromCodePoint(I):"�"}throw new SyntaxError("Unknown escape sequence")}function xo(){let k=n;switch(a(jd),e[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return ut(e.slice(k,n))}return e[n-1]===" "?ut(e.slice(k,n)):!1}function On(k,$){return k.replace($,"")}function ut(k){let $=k.replace(Ad,`
`),I=Fd.exec(k)[1].length;return new Dr($,I)}}},Dr=class{constructor(e,n){this.value=e,this.length=n}};var Tl={en:`language-name = English
page-language = Language
page-puzzles = Puzzles
page-tab-cube = Cube
page-tab-knight = Knight
page-tab-roll = Die
page-tab-maze = Maze
page-title-cube = Rubik’s cube
page-title-knight = The knight’s tour
page-title-roll = The rolling die
page-title-maze = Dice mazes
page-undo = Undo
page-redo = Redo
page-menu = Menu
page-copy-link = Copy link
page-copied = Copied
page-no-clipboard = The browser keeps the clipboard from this page. Copy the link from the address bar.
page-light-theme = Light theme
page-dark-theme = Dark theme
page-dismiss = Dismiss
page-link-unread = Part of this link could not be read and was left out: { $parts }.
page-link-newer = This link is of version { $version }, from a newer gambol. This one reads version { $known }.
page-link-foreign = This is not a link to one of the studio’s puzzles.
page-controls = Controls
page-fold = More room for the controls
page-unfold = More room for the puzzle
page-working = Working
page-progress = Progress
page-cancel = Cancel
page-try-again = Try again
page-whole-number = Give a whole number from { $least } to { $most }.
page-any-square = any
page-off-board = That square is off the board, which runs from a1 to { $last }.
page-no-webgl = The 3D view needs WebGL, which this browser lacks or has turned off.
page-playback = Playback
page-place = Place
page-to-start = To the start
page-step-back = Step back
page-play = Play
page-pause = Pause
page-step-forward = Step forward
page-to-end = To the end
page-speed = Speed
page-per-second = { $speed } / s
page-export = Export
page-export-as = { $what } as { $kind }
page-export-view = This view
page-export-no-png = The browser could not make a PNG of this picture. Save it as SVG.
page-keys = Keys
page-key-play = play or pause
page-key-step = one step back, one forward
page-key-undo = undo, redo
page-engine-unreachable = The studio's server does not answer.
page-engine-unreachable-help = Start gambol studio again.
page-engine-unloaded = The solver could not be loaded.
page-engine-unloaded-help = Check the connection, and reload the page. The browser must allow WebAssembly.
page-engine-crashed = The solver crashed.
page-engine-crashed-help = Try again. If it crashes again, that is a bug in gambol: please report it, with the link.
page-engine-exhausted = The browser has no more memory for this work.
page-engine-exhausted-help = Close other tabs, or try a smaller problem. Installed on a computer, gambol can use more memory.
page-engine-interrupted = The work was interrupted before it had an answer.
page-engine-interrupted-help = You can start it again.
page-cube-stage = The cube
page-cube-in-3d = Cube in 3D
page-cube-move = Move
page-cube-turns = Turns
page-cube-by-hand = Turn and paint
page-cube-labels = On the stickers
page-cube-labels-none = Plain
page-cube-labels-numbers = Numbers
page-cube-labels-letters = Letters
page-cube-letters = Letters of the moves
page-cube-letters-latin = Latin
page-cube-letters-russian = Russian
page-cube-effect = Effect
page-cube-effect-solved = solved
page-cube-order = order { $order }
page-cube-next-move = Next move
page-cube-layer =
    { $family ->
        [U] the top face
        [D] the bottom face
        [R] the right face
        [L] the left face
        [F] the front face
        [B] the back face
        [Uw] the two top layers
        [Dw] the two bottom layers
        [Rw] the two right layers
        [Lw] the two left layers
        [Fw] the two front layers
        [Bw] the two back layers
        [M] the upright middle layer
        [E] the level middle layer
        [S] the layer behind the front
       *[whole] the whole cube
    }
page-cube-quarter-turn =
    Give { $layer } a quarter turn: { $way ->
        [up] its near side goes up.
        [down] its near side goes down.
        [left] its near side goes left.
        [right] its near side goes right.
        [clockwise] its top goes right.
       *[anticlockwise] its top goes left.
    }
page-cube-half-turn = Give { $layer } a half turn, either way.
page-cube-centre =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
       *[blue] blue
    }
page-cube-hold = Hold the { $front } centre towards you, and the { $top } one on top.
page-cube-advice-begin = Enter your own cube, scramble this one, or turn it by hand.
page-cube-advice-solve = Turn it further, or ask for a solution.
page-cube-is-solved = The cube is solved.
page-cube-notation = What the letters mean
page-cube-notation-note = A letter is a quarter turn of a face, clockwise as you look at that face. So { $plain } is clockwise, { $back } is anticlockwise, and { $half } is a half turn. Keep the same centre towards you throughout.
page-cube-cycles-note = A piece is named by its faces, as the corner { $corner } is. In an effect, corners go round in (round brackets) and edges in [square ones], by their numbers. A sign marks a twist or a flip.
page-cube-sheet = Net and cycles
page-cube-key-face = turn a face; with Shift, the other way
page-cube-key-slice = turn a slice
page-cube-key-whole = turn the whole cube
page-cube-key-look = look round the cube, or move on the net
page-cube-key-paint = on the net: paint in that face’s colour
page-cube-position = Position
page-cube-position-field = Moves, stickers, cycles or a link
page-cube-reading = How it was read
page-cube-enter = Enter my cube
page-cube-scramble = Scramble
page-cube-reset = Reset
page-cube-mend = Mend it
page-cube-mend-text = Mend the text
page-cube-faults = Faults
page-cube-net = Net
page-cube-palette = Colour to paint with
page-cube-colour =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
        [blue] blue
       *[blank] blank
    }
page-cube-colour-key = { $colour }: key { $key }
page-cube-faulty = { $sticker }, faulty
page-cube-paint-net = Pick a colour, and click a sticker to change it.
page-cube-paint-map = Tap a face to paint it.
page-cube-paint-face =
    Paint the { $face ->
        [U] top
        [D] bottom
        [R] right
        [L] left
        [F] front
       *[B] back
    } face
page-cube-your-cube = Your cube
page-cube-entry = Entry
page-cube-entry-note = Pick a colour, then mark the stickers that have it. The frame shows the centres round this face. If your cube’s centres lie otherwise, paint them too.
page-cube-how-to-hold = How to hold it
page-cube-blanks =
    { $count ->
        [one] { $count } sticker is
       *[other] { $count } stickers are
    } left to paint.
page-cube-complete = This is a real cube.
page-cube-check-marks = These stickers make no cube that can be solved.
page-cube-previous-face = Previous face
page-cube-next-face = Next face
page-cube-close-entry = Close
page-cube-solve-card = Solve
page-cube-solve = Solve
page-cube-solver = Solver
page-cube-method = Method
page-cube-method-fast = Fast
page-cube-method-optimal = Optimal
page-cube-method-kvant = Kvant
page-cube-about-fast = At most 20 turns, at once.
page-cube-about-optimal = The fewest turns, with a proof. A scrambled cube can take minutes.
page-cube-about-kvant = Five stages that a person can follow, after Dubrovsky.
page-cube-solution =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-shortest =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, and none is shorter.
page-cube-best-so-far =
    The best so far has { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-solved-already = The cube is solved already.
page-cube-false-solution = The solution in this link does not solve its cube.
page-cube-solution-moves = Solution
page-cube-limits = Limits of the search
page-cube-most-turns = Most turns
page-cube-usual = usual
page-cube-seconds = Seconds
page-cube-no-limit = no limit
page-cube-memory = Memory
page-cube-limits-note = Given seconds, Fast uses them all to shorten its solution. Memory caps the tables, for the finder too.
page-cube-stage-column = Build the column
page-cube-stage-orient-edges = Orient the edges
page-cube-stage-place-edges = Place the edges
page-cube-stage-place-corners = Place the corners
page-cube-stage-twist-corners = Twist the corners
page-cube-goal-column = Goal: solve the 2×2×3 block of pieces that lie in neither the front face nor the right one. First comes its 2×2×2 part.
page-cube-goal-orient-edges = Goal: flip the other seven edges so that turns of the front and right faces alone can solve them.
page-cube-goal-place-edges = Goal: solve those edges, turning only the front and right faces. Pay no heed to the corners.
page-cube-goal-place-corners = Goal: bring the last six corners to their places, twisted or not, by an operation that moves no edge.
page-cube-goal-twist-corners = Goal: twist the corners where they stand, by an operation that moves nothing else. Then the cube is solved.
page-cube-stage-turns =
    { $turns ->
        [0] done already
        [one] { $turns } turn
       *[other] { $turns } turns
    }
page-cube-step-pieces = For the pieces { $pieces }:
page-cube-part-setup = Set-up
page-cube-part-operation = Operation { $name }
page-cube-part-undoing = Undoing
page-cube-joined = Joined, as played
page-cube-variant = Here it may be done from another side, mirrored or backwards.
page-cube-in-table = { $name } in the table
page-cube-table = Table of operations
page-cube-operations = Operations
page-cube-table-note =
    With these, the Kvant method solves any cube in at most { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Choose one to watch it.
page-cube-play-word = Play it on a solved cube
page-cube-check = Check a word
page-cube-check-status = Check
page-cube-claim = Word ~ effect
page-cube-claim-note = Write a word, then ~ and what you think it does. The word may name operations of the table, such as P1.
page-cube-claim-right = Right: the effect is { $effect }.
page-cube-no-effect = to leave every piece as it is
page-cube-finder = Find an operation
page-cube-finder-status = Finder
page-cube-find = Find
page-cube-find-wanted = Wanted effect
page-cube-find-allowed = Allowed moves
page-cube-find-ignored = Ignored pieces
page-cube-example-wanted = this position, or (1 6 7)
page-cube-example-allowed = any, or R U M2
page-cube-example-ignored = none, or edges
page-cube-metric = Count
page-cube-metric-htm = Face turns
page-cube-metric-qtm = Quarters
page-cube-metric-stm = Slice turns
page-cube-length-htm =
    { $turns ->
        [one] { $turns } face turn
       *[other] { $turns } face turns
    }
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } quarter turn
       *[other] { $turns } quarter turns
    }
page-cube-length-stm =
    { $turns ->
        [one] { $turns } slice turn
       *[other] { $turns } slice turns
    }
page-cube-every-word = Every shortest word
page-cube-words = Words
page-cube-found-one = A shortest word. It counts as { $length }.
page-cube-found-all =
    { $count ->
        [1] The only shortest word. It counts as { $length }.
       *[other] { $count } shortest words. Each counts as { $length }.
    }
page-cube-found-listed = The first { $count } are listed.
page-cube-found-nothing-to-do = This effect takes no moves at all.
page-knight-stage = The board
page-knight-board = Board
page-knight-width = Columns
page-knight-height = Rows
page-knight-cell = Cell, pixels
page-knight-cell-fit = fit
page-knight-start = Start
page-knight-end = End
page-knight-hole-count =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
page-knight-fill = Fill the holes
page-knight-tool = A click
page-knight-tool-walk = Walk
page-knight-tool-start = Start
page-knight-tool-end = End
page-knight-tool-holes = Holes
page-knight-advice-walk =
    { $pointer ->
        [finger] Press Run, or walk the knight yourself: tap a marked square.
       *[mouse] Press Run, or walk the knight yourself: click a marked square.
    }
page-knight-advice-start = Choose the square on which the knight starts.
page-knight-advice-end = Choose the square on which the tour must end, or the flag to take it away.
page-knight-advice-holes =
    { $pointer ->
        [finger] Tap to make a hole, and again to fill it. For several, hold and then drag.
       *[mouse] Click or drag to make holes, and again to fill them.
    }
page-knight-end-on-start = The tour starts there. For a round trip, choose Closed.
page-knight-no-hole = The start and the end cannot be holes. Move them first.
page-knight-zoom-out = Zoom out
page-knight-zoom-in = Zoom in
page-knight-fit = Fit the board
page-knight-key-arrows = three of them spell a leap
page-knight-key-code = leap by its code
page-knight-key-tool = use the chosen tool on the square
page-knight-key-zoom = zoom
page-knight-tour = Tour
page-knight-run = Run
page-knight-another = Another
page-knight-clear = Clear
page-knight-kind = Kind
page-knight-open = Open
page-knight-closed = Closed
page-knight-method = Method
page-knight-method-auto = Auto
page-knight-method-warnsdorff = Plain rule
page-knight-symmetry = Symmetry
page-knight-symmetry-none = Any
page-knight-symmetry-half = Half turn
page-knight-symmetry-quarter = Quarter turn
page-knight-searching = Looking for a tour…
page-knight-found-open = An open tour: every square, once.
page-knight-found-closed = A closed tour: every square, once.
page-knight-found-half = A closed tour that a half turn leaves unchanged.
page-knight-found-quarter = A closed tour that a quarter turn leaves unchanged.
page-knight-drawn-evenly = Any other was as likely.
page-knight-about-rule = Warnsdorff’s rule leaps to the square with the fewest onward leaps. It can get stuck.
page-knight-ties = Tie-break
page-knight-ties-order = Order
page-knight-ties-roth = Roth
page-knight-ties-pohl = Pohl
page-knight-ties-chance = Chance
page-knight-order = Order of the move codes
page-knight-bad-order = Give each of the codes 0 to 7 once, such as 76543210.
page-knight-about-order = Of equal leaps, the earliest code wins. Code 0 is two right and one up, and the others follow anticlockwise.
page-knight-about-roth = Of equal squares, the farthest from the centre wins.
page-knight-about-pohl = Of equal squares, the one whose free neighbours have the fewest onward leaps wins.
page-knight-about-chance = Equal squares draw lots. Another draws them anew.
page-knight-survey = Mark the starts that get stuck
page-knight-stuck-starts = Starts that get stuck
page-knight-surveyed =
    { $stuck ->
        [0] The rule gets stuck from none of the { $starts } starts that have a tour.
       *[other] The rule gets stuck from { $stuck } of the { $starts } starts that have a tour.
    }
page-knight-no-starts = No tour starts anywhere on this board.
page-knight-survey-open = Starts are marked only for an open tour with no fixed end.
page-knight-next-stuck = Run from the next of them
page-knight-advice-stuck = The rule gets stuck from each square with an orange corner. Choose one to watch it.
page-knight-new-puzzle = New puzzle
page-knight-make-puzzle = Make a puzzle on this board
page-knight-puzzle-needless = This board has one tour, so it needs no clues.
page-knight-pasted = Or paste clues
page-knight-pasted-note = A grid of steps, with . for an empty square and # for a hole; or a list for this board, such as a1=1 e4=12.
page-knight-pasted-empty = There are no clues in the text.
page-knight-take-pasted = Play these clues
page-knight-puzzle = Puzzle
page-knight-puzzle-rules = Visit all { $last } squares, and be on each numbered square at that step.
page-knight-one-solution = There is one solution.
page-knight-many-solutions = There is more than one solution.
page-knight-start-again = Start again
page-knight-leave = Leave
page-knight-reveal = Show the solution
page-knight-solution-shown = This tour solves the puzzle.
page-knight-refused-revealed = Hide the solution to go on with your walk.
page-knight-advice-place = The clues do not give the start. Choose the square of step 1.
page-knight-advice-puzzle = Walk the knight over every square, and reach each clue at its step.
page-knight-step-told = Step { $number }: { $from } to { $to }, { $way }.
page-knight-next-clue = Next clue: { $step } on { $square }.
page-knight-breach-early = That breaks a clue: { $square } must wait for step { $step }.
page-knight-breach-missed = That breaks a clue: step { $step } must be on { $square }.
page-knight-breach-far = That breaks a clue: the knight can no longer be on { $square } at step { $step }.
page-knight-hint-start = Hint: start on { $square }.
page-knight-wrong-start = Hint: the tour starts on another square. Start again.
page-knight-wrong-step = Hint: step { $wrong } is wrong. Go back to step { $right }.
page-knight-puzzle-solved = Solved: every square once, and every clue met.
page-knight-sheet-puzzle = The puzzle
page-knight-sheet-solution = Its solution
page-knight-leap = Leap
page-knight-leap-told = Leap { $number }: { $from } to { $to }, { $way }.
page-knight-way-0 = two right and one up
page-knight-way-1 = two up and one right
page-knight-way-2 = two up and one left
page-knight-way-3 = two left and one up
page-knight-way-4 = two left and one down
page-knight-way-5 = two down and one left
page-knight-way-6 = two down and one right
page-knight-way-7 = two right and one down
page-knight-your-walk = Your walk
page-knight-hint = Hint
page-knight-finish = Finish from here
page-knight-show-numbers = Numbers
page-knight-show-line = Line
page-knight-show-access = Accessibility
page-knight-show-warn = Warn of dead ends
page-knight-refused-visited = { $square } has been visited.
page-knight-refused-hole = { $square } is a hole.
page-knight-refused-far = { $square } is not a leap from { $from }.
page-knight-visited =
    { $all ->
        [one] { $count } of { $all } square.
       *[other] { $count } of { $all } squares.
    }
page-knight-possible = A tour is still possible.
page-knight-unknown = Whether it can be finished is not known.
page-knight-dead-end = This walk can no longer be finished.
page-knight-no-leap = The knight has nowhere to leap.
page-knight-hint-square = Hint: { $square } keeps a tour possible.
page-knight-whole-tour = A whole tour: every square, once.
page-knight-count = Count
page-knight-count-from = Count the tours from { $start }
page-knight-count-closed = Count the closed tours
page-knight-count-slow = The chessboard’s open tours take minutes and much memory. Its closed tours take seconds.
page-knight-draw-evenly = Draw one, each with equal chance
page-knight-counted-open =
    { $count ->
        [one] { $figure } tour from { $start }.
       *[other] { $figure } tours from { $start }.
    }
page-knight-counted-closed =
    { $count ->
        [0] No closed tours.
        [one] { $figure } closed tour, or { $directed } with each direction apart.
       *[other] { $figure } closed tours, or { $directed } with each direction apart.
    }
page-knight-counted-between =
    { $count ->
        [one] { $figure } tour from { $start } to { $end }.
       *[other] { $figure } tours from { $start } to { $end }.
    }
page-knight-pictures = Pictures
page-knight-picture-of-horse = Knight picture
page-knight-picture-of-light = Light squares
page-knight-picture-of-dark = Dark squares
page-knight-remove = Remove: { $what }
page-knight-picture-large = “{ $file }” is larger than { $most } MB.
page-knight-picture-unread = “{ $file }” is not a picture that this browser can read. Try PNG, JPEG, BMP or SVG.
page-knight-picture-lost = The browser did not keep this picture. Load it again.
page-knight-pictures-note = Pictures stay in this browser, and are no part of the link.
page-knight-sheet = The whole tour
page-knight-sheet-empty = There is no tour on the board to draw.
page-knight-sheet-large = A whole tour is drawn on boards of up to { $most } squares. Save this view instead.
page-die-stage = The board
page-die-in-3d = Board in 3D
page-die-status = Die
page-die-roll = Roll
page-die-tool = A click
page-die-roll-left = Roll left
page-die-roll-up = Roll up
page-die-roll-down = Roll down
page-die-roll-right = Roll right
page-die-way-left = left
page-die-way-up = up
page-die-way-down = down
page-die-way-right = right
page-die-faces = The die as it lies
page-die-side-front = Front
page-die-side-back = Back
page-die-side-top = Top
page-die-side-right = Right
page-die-side-bottom = Bottom
page-die-side-left = Left
page-die-columns = Columns
page-die-rows = Rows
page-die-start-again = Start again
page-die-not-in-line = Choose a square in line with the die.
page-die-key-arrows = roll the die; with another tool, choose a square of the board
page-die-key-enter = use the tool on the chosen square
page-roll-tool-roll = Roll
page-roll-tool-start = Start
page-roll-tool-end = End
page-roll-tool-wall = Walls
page-roll-tool-weight = Weights
page-roll-weight = Weight
page-roll-advice-roll = Roll the die to { $end }, by arrows or { $pointer ->
    [finger] taps
   *[mouse] clicks
}. Each square costs the number on its { $pay ->
    [top] top
   *[bottom] bottom
}.
page-roll-advice-start = Choose the square on which the die starts.
page-roll-advice-end = Choose the square that the die must reach.
page-roll-advice-wall = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to build walls, and again to take them down.
page-roll-advice-weight = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to weigh squares: each then costs its weight times the face.
page-roll-told = Roll { $number }: { $way } to { $square }, which costs { $price }. In all, { $total }.
page-roll-arrived-best = Arrived for { $paid }: no path is cheaper.
page-roll-arrived-over = Arrived for { $paid }, which is { $over } more than the cheapest path.
page-roll-blocked = The die cannot roll that way.
page-roll-ends-stay-free = The start and the end cannot be walls.
page-roll-cost = Cost
page-roll-watch = Watch the cheapest
page-roll-so-far = So far
page-roll-best = Best possible
page-roll-paths = { $count } cheapest { $n ->
    [one] path
   *[other] paths
} of { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-roll-heat = Heat map
page-roll-heat-note = Each square shows the least cost of reaching it, and after × its weight.
page-roll-problem = Problem
page-roll-line = As a line
page-roll-random = Random
page-roll-random-problem = Random problem
page-roll-rules = Board and rules
page-roll-pay = A square costs
page-roll-pay-bottom = The bottom face
page-roll-pay-top = The top face
page-roll-clear = Clear walls and weights
page-roll-sheet = The cheapest path
page-maze-tool-play = Play
page-maze-tool-home = Home
page-maze-tool-wall = Wall
page-maze-tool-star = Star
page-maze-tool-number = Number
page-maze-brush = The number to paint
page-maze-advice-play = Leave home and come back. The die rolls onto the number on its top, or onto a star.
page-maze-advice-edit = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to edit.
page-maze-one-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is the only one.
page-maze-many-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is not the only one.
page-maze-told = Roll { $number }: { $way }, onto a { $cell ->
    [star] star
   *[other] { $cell }
}. Now { $top } is on top.
page-maze-barred = With { $top } on top, the die rolls only onto a { $top } or a star.
page-maze-no-solution = This maze has no solution. No way leads back home.
page-maze-home = Home in { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-shortest = No way is shorter.
page-maze-shorter = It can be done in { $rolls }.
page-maze-stuck = The die is stuck. Go back a few rolls.
page-maze-dead-end = No way leads home from here. Go back a few rolls.
page-maze-hint-at = Hint: row { $row }, column { $column }. Home is { $left ->
    [one] { $left } roll
   *[other] { $left } rolls
} away.
page-maze-trip = Round trip
page-maze-hint = Hint
page-maze-watch = Watch the solution
page-maze-so-far = Rolls so far
page-maze-fewest = Fewest possible
page-maze-sheet = The maze
page-maze-solution-sheet = Its solution
page-maze-new = New maze
page-maze-least-rolls = Fewest rolls
page-maze-usual = usual
page-maze-make = Make a maze
page-maze-too-short = No maze as long as that was found. This one, the best, has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-edit = Edit this maze
page-maze-edit-note = The tools Wall, Star and Number paint its squares, and Home moves the die’s home.
page-maze-width = Width
page-maze-height = Height
page-maze-top = On top at the start
page-maze-front = In front at the start
page-maze-file = Maze file
page-maze-text = In the format of UVa 810
page-maze-open = Open a file
page-maze-save = Save the file
page-maze-choose = The file has { $count } mazes. Choose one
page-maze-unreadable = (has a fault)
page-maze-too-large = “{ $name }” is too large: the studio shows mazes of up to { $most }×{ $most }. The command line solves larger ones.
page-maze-file-too-large = “{ $name }” is larger than 1 MB.
page-maze-file-empty = “{ $name }” is empty.
page-maze-file-not-text = This file cannot be read as text. Save “{ $name }” as UTF-8, or paste its text.
`,ru:`language-name = Русский
page-language = Язык
page-puzzles = Головоломки
page-tab-cube = Кубик
page-tab-knight = Конь
page-tab-roll = Кость
page-tab-maze = Лабиринт
page-title-cube = Кубик Рубика
page-title-knight = Обход доски конём
page-title-roll = Катящаяся кость
page-title-maze = Лабиринты с костью
page-undo = Отменить
page-redo = Повторить
page-menu = Меню
page-copy-link = Копировать ссылку
page-copied = Скопировано
page-no-clipboard = Браузер не даёт странице доступа к буферу обмена. Скопируйте ссылку из адресной строки.
page-light-theme = Светлая тема
page-dark-theme = Тёмная тема
page-dismiss = Скрыть
page-link-unread = Часть ссылки не удалось прочитать, и она пропущена: { $parts }.
page-link-newer = Это ссылка версии { $version }, из более нового gambol. Этот читает версию { $known }.
page-link-foreign = Это не ссылка на головоломку студии.
page-controls = Управление
page-fold = Больше места для управления
page-unfold = Больше места для головоломки
page-working = Идёт работа
page-progress = Ход работы
page-cancel = Прервать
page-try-again = Попробовать снова
page-whole-number = Введите целое число от { $least } до { $most }.
page-any-square = любая
page-off-board = Такой клетки нет: доска идёт от a1 до { $last }.
page-no-webgl = Для объёмного вида нужен WebGL, а в этом браузере его нет или он выключен.
page-playback = Воспроизведение
page-place = Позиция
page-to-start = В начало
page-step-back = Шаг назад
page-play = Воспроизвести
page-pause = Пауза
page-step-forward = Шаг вперёд
page-to-end = В конец
page-speed = Скорость
page-per-second = { $speed } / с
page-export = Сохранить картинку
page-export-as = { $what } в формате { $kind }
page-export-view = Этот вид
page-export-no-png = Браузер не смог сделать PNG из этой картинки. Сохраните её как SVG.
page-keys = Клавиши
page-key-play = воспроизвести или остановить
page-key-step = шаг назад, шаг вперёд
page-key-undo = отменить, повторить
page-engine-unreachable = Сервер студии не отвечает.
page-engine-unreachable-help = Запустите gambol studio снова.
page-engine-unloaded = Не удалось загрузить решатель.
page-engine-unloaded-help = Проверьте соединение и обновите страницу. В браузере должен быть разрешён WebAssembly.
page-engine-crashed = Решатель завершился аварийно.
page-engine-crashed-help = Попробуйте ещё раз. Если сбой повторится, это ошибка в gambol: пожалуйста, сообщите о ней и приложите ссылку.
page-engine-exhausted = У браузера не хватило памяти на эту работу.
page-engine-exhausted-help = Закройте другие вкладки или возьмите задачу поменьше. Установленный на компьютер, gambol может занять больше памяти.
page-engine-interrupted = Работа прервана до того, как появился ответ.
page-engine-interrupted-help = Её можно запустить снова.
page-cube-stage = Кубик
page-cube-in-3d = Кубик в объёме
page-cube-move = Ход
page-cube-turns = Повороты
page-cube-by-hand = Крутить и красить
page-cube-labels = На наклейках
page-cube-labels-none = Цвета
page-cube-labels-numbers = Номера
page-cube-labels-letters = Буквы
page-cube-letters = Буквы ходов
page-cube-letters-latin = Латиница
page-cube-letters-russian = Кириллица
page-cube-effect = Действие
page-cube-effect-solved = собран
page-cube-order = порядок { $order }
page-cube-next-move = Следующий ход
page-cube-layer =
    { $family ->
        [U] верхнюю грань
        [D] нижнюю грань
        [R] правую грань
        [L] левую грань
        [F] переднюю грань
        [B] заднюю грань
        [Uw] два верхних слоя
        [Dw] два нижних слоя
        [Rw] два правых слоя
        [Lw] два левых слоя
        [Fw] два передних слоя
        [Bw] два задних слоя
        [M] средний вертикальный слой
        [E] средний горизонтальный слой
        [S] слой за передней гранью
       *[whole] весь кубик
    }
page-cube-quarter-turn =
    Поверните { $layer } на четверть оборота: { $way ->
        [up] ближней стороной вверх.
        [down] ближней стороной вниз.
        [left] ближней стороной влево.
        [right] ближней стороной вправо.
        [clockwise] верхом вправо.
       *[anticlockwise] верхом влево.
    }
page-cube-half-turn = Поверните { $layer } на пол-оборота, в любую сторону.
page-cube-centre =
    { $colour ->
        [white] белым
        [red] красным
        [green] зелёным
        [yellow] жёлтым
        [orange] оранжевым
       *[blue] синим
    }
page-cube-hold = Держите кубик { $front } центром к себе, { $top } — вверх.
page-cube-advice-begin = Введите свой кубик, перемешайте этот или крутите его сами.
page-cube-advice-solve = Крутите дальше или найдите решение.
page-cube-is-solved = Кубик собран.
page-cube-notation = Что значат буквы
page-cube-notation-note = Буква — это поворот грани на четверть оборота по часовой стрелке, если смотреть на эту грань. Так, { $plain } — по часовой стрелке, { $back } — против, а { $half } — на пол-оборота. Всё время держите к себе один и тот же центр.
page-cube-cycles-note = Элемент называют по его граням, как угол { $corner }. В записи действия углы переходят друг в друга в (круглых скобках), а рёбра — в [квадратных], по своим номерам. Знак отмечает разворот.
page-cube-sheet = Развёртка и циклы
page-cube-key-face = повернуть грань; с Shift — в другую сторону
page-cube-key-slice = повернуть средний слой
page-cube-key-whole = повернуть весь кубик
page-cube-key-look = осмотреть кубик или двигаться по развёртке
page-cube-key-paint = на развёртке: покрасить в цвет этой грани
page-cube-position = Состояние кубика
page-cube-position-field = Ходы, наклейки, циклы или ссылка
page-cube-reading = Как прочитано
page-cube-enter = Ввести свой
page-cube-scramble = Смешать
page-cube-reset = Сброс
page-cube-mend = Исправить
page-cube-mend-text = Исправить текст
page-cube-faults = Ошибки
page-cube-net = Развёртка
page-cube-palette = Цвет для раскраски
page-cube-colour =
    { $colour ->
        [white] белый
        [red] красный
        [green] зелёный
        [yellow] жёлтый
        [orange] оранжевый
        [blue] синий
       *[blank] без цвета
    }
page-cube-colour-key = { $colour }: клавиша { $key }
page-cube-faulty = { $sticker }, ошибка
page-cube-paint-net = Выберите цвет и щёлкните наклейку.
page-cube-paint-map = Коснитесь грани, чтобы раскрасить её.
page-cube-paint-face =
    Раскрасить { $face ->
        [U] верхнюю
        [D] нижнюю
        [R] правую
        [L] левую
        [F] переднюю
       *[B] заднюю
    } грань
page-cube-your-cube = Ваш кубик
page-cube-entry = Ввод
page-cube-entry-note = Выберите цвет и отметьте наклейки этого цвета. Рамка показывает цвета соседних центров. Если у вашего кубика центры расположены иначе, перекрасьте и их.
page-cube-how-to-hold = Как держать
page-cube-blanks =
    Осталось раскрасить { $count ->
        [one] { $count } наклейку
        [few] { $count } наклейки
       *[many] { $count } наклеек
    }.
page-cube-complete = Такой кубик можно собрать.
page-cube-check-marks = Кубик с такими наклейками собрать нельзя.
page-cube-previous-face = Предыдущая грань
page-cube-next-face = Следующая грань
page-cube-close-entry = Закрыть
page-cube-solve-card = Решение
page-cube-solve = Решить
page-cube-solver = Итог
page-cube-method = Метод
page-cube-method-fast = Быстро
page-cube-method-optimal = Кратчайше
page-cube-method-kvant = «Квант»
page-cube-about-fast = Не больше 20 поворотов, сразу.
page-cube-about-optimal = Наименьшее число поворотов, с доказательством. На перемешанный кубик могут уйти минуты.
page-cube-about-kvant = Пять этапов, понятных человеку, по Дубровскому.
page-cube-solution =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-shortest =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }, и короче не бывает.
page-cube-best-so-far =
    Лучшее из найденных — за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-solved-already = Кубик уже собран.
page-cube-false-solution = Решение из этой ссылки не собирает её кубик.
page-cube-solution-moves = Ходы решения
page-cube-limits = Ограничения поиска
page-cube-most-turns = Ходов до
page-cube-usual = обычно
page-cube-seconds = Секунд
page-cube-no-limit = без счёта
page-cube-memory = Память
page-cube-limits-note = Если заданы секунды, быстрый метод тратит их все, чтобы сократить решение. Память ограничивает таблицы, в том числе для поиска операций.
page-cube-stage-column = Соберите столбик
page-cube-stage-orient-edges = Разверните рёбра
page-cube-stage-place-edges = Расставьте рёбра
page-cube-stage-place-corners = Расставьте углы
page-cube-stage-twist-corners = Разверните углы
page-cube-goal-column = Цель: собрать блок 2×2×3 из элементов, которые не лежат ни в передней грани, ни в правой. Сначала — его часть 2×2×2.
page-cube-goal-orient-edges = Цель: развернуть остальные семь рёбер так, чтобы их можно было собрать поворотами одних лишь передней и правой граней.
page-cube-goal-place-edges = Цель: поставить эти рёбра на места, поворачивая только переднюю и правую грани. На углы не смотрите.
page-cube-goal-place-corners = Цель: поставить последние шесть углов на места, пусть и развёрнутыми, операцией, которая не трогает рёбер.
page-cube-goal-twist-corners = Цель: развернуть углы на их местах операцией, которая больше ничего не трогает. После этого кубик собран.
page-cube-stage-turns =
    { $turns ->
        [0] уже готово
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }
page-cube-step-pieces = Для элементов { $pieces }:
page-cube-part-setup = Подготовка
page-cube-part-operation = Операция { $name }
page-cube-part-undoing = Возврат
page-cube-joined = Слитно, как играется
page-cube-variant = Здесь она может идти с другой стороны, зеркально или наоборот.
page-cube-in-table = { $name } в таблице
page-cube-table = Таблица операций
page-cube-operations = Операции
page-cube-table-note =
    С ними метод «Кванта» собирает любой кубик самое большее за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }. Выберите операцию, чтобы посмотреть её.
page-cube-play-word = Показать на собранном кубике
page-cube-check = Проверить слово
page-cube-check-status = Проверка
page-cube-claim = Слово ~ действие
page-cube-claim-note = Напишите слово, затем ~ и то, что оно, по-вашему, делает. В слове можно называть операции из таблицы, например P1.
page-cube-claim-right = Верно: действие — { $effect }.
page-cube-no-effect = оставить всё на месте
page-cube-finder = Найти операцию
page-cube-finder-status = Итог поиска
page-cube-find = Найти
page-cube-find-wanted = Нужное действие
page-cube-find-allowed = Разрешённые ходы
page-cube-find-ignored = Неважные элементы
page-cube-example-wanted = это состояние или (1 6 7)
page-cube-example-allowed = любые или R U M2
page-cube-example-ignored = нет или рёбра
page-cube-metric = Что считать
page-cube-metric-htm = Грани
page-cube-metric-qtm = Четверти
page-cube-metric-stm = Слои
page-cube-length-htm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } граней
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } четверть
        [few] { $turns } четверти
       *[many] { $turns } четвертей
    } оборота
page-cube-length-stm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } слоёв
page-cube-every-word = Все кратчайшие слова
page-cube-words = Слова
page-cube-found-one = Одно из кратчайших слов. Его длина — { $length }.
page-cube-found-all =
    { $count ->
        [1] Единственное кратчайшее слово. Его длина — { $length }.
       *[other] Кратчайших слов: { $count }. Длина каждого — { $length }.
    }
page-cube-found-listed = Показаны первые { $count }.
page-cube-found-nothing-to-do = Для этого действия ходы не нужны.
page-knight-stage = Доска с конём
page-knight-board = Доска
page-knight-width = Столбцы
page-knight-height = Строки
page-knight-cell = Клетка, пикс.
page-knight-cell-fit = по окну
page-knight-start = Начало
page-knight-end = Конец
page-knight-hole-count =
    { $count ->
        [one] { $count } дыра
        [few] { $count } дыры
       *[many] { $count } дыр
    }
page-knight-fill = Заделать дыры
page-knight-tool = Нажатие на клетку
page-knight-tool-walk = Ход
page-knight-tool-start = Начало
page-knight-tool-end = Конец
page-knight-tool-holes = Дыры
page-knight-advice-walk =
    { $pointer ->
        [finger] Нажмите «Пуск» или ходите сами: коснитесь отмеченной клетки.
       *[mouse] Нажмите «Пуск» или ходите сами: щёлкните по отмеченной клетке.
    }
page-knight-advice-start = Выберите клетку, с которой конь начинает.
page-knight-advice-end = Выберите клетку, на которой обход должен закончиться, или флажок, чтобы убрать его.
page-knight-advice-holes =
    { $pointer ->
        [finger] Касание делает дыру, второе её заделывает. Чтобы сделать несколько, задержите палец и ведите.
       *[mouse] Щёлкните или проведите по клеткам, чтобы сделать дыры, и ещё раз, чтобы их заделать.
    }
page-knight-end-on-start = Здесь обход начинается. Чтобы вернуться в начало, выберите «Замкнутый».
page-knight-no-hole = Начало и конец не могут быть дырами. Сначала перенесите их.
page-knight-zoom-out = Отдалить
page-knight-zoom-in = Приблизить
page-knight-fit = Показать всю доску
page-knight-key-arrows = три стрелки составляют ход
page-knight-key-code = ход по его коду
page-knight-key-tool = применить выбранный инструмент к клетке
page-knight-key-zoom = масштаб
page-knight-tour = Обход
page-knight-run = Пуск
page-knight-another = Другой
page-knight-clear = Очистить
page-knight-kind = Вид
page-knight-open = Открытый
page-knight-closed = Замкнутый
page-knight-method = Метод
page-knight-method-auto = Авто
page-knight-method-warnsdorff = Правило
page-knight-symmetry = Симметрия при повороте
page-knight-symmetry-none = Не важна
page-knight-symmetry-half = На 180°
page-knight-symmetry-quarter = На 90°
page-knight-searching = Идёт поиск обхода…
page-knight-found-open = Открытый обход: все клетки по одному разу.
page-knight-found-closed = Замкнутый обход: все клетки по одному разу.
page-knight-found-half = Замкнутый обход, который не меняется при повороте на 180°.
page-knight-found-quarter = Замкнутый обход, который не меняется при повороте на 90°.
page-knight-drawn-evenly = Шансы у всех были равны.
page-knight-about-rule = По правилу Варнсдорфа конь идёт на клетку, с которой меньше всего ходов. Правило может завести в тупик.
page-knight-ties = Выбор среди равных ходов
page-knight-ties-order = Коды
page-knight-ties-roth = По Роту
page-knight-ties-pohl = По Полу
page-knight-ties-chance = Жребий
page-knight-order = Порядок кодов ходов
page-knight-bad-order = Укажите каждый код от 0 до 7 по одному разу, например 76543210.
page-knight-about-order = Выбирается ход, чей код стоит раньше. Код 0 — две вправо и одна вверх, остальные идут против часовой стрелки.
page-knight-about-roth = Выбирается клетка, которая дальше от центра.
page-knight-about-pohl = Выбирается клетка, у свободных соседей которой меньше всего ходов.
page-knight-about-chance = Клетка выбирается случайно. «Другой» бросает жребий заново.
page-knight-survey = Отметить начала, ведущие в тупик
page-knight-stuck-starts = Начала, ведущие в тупик
page-knight-surveyed = Начал, с которых есть обход: { $starts }. Из них правило заводит в тупик: { $stuck }.
page-knight-no-starts = На этой доске обхода нет ни с какой клетки.
page-knight-survey-open = Начала отмечаются только для открытого обхода без заданного конца.
page-knight-next-stuck = Пуск со следующего из них
page-knight-advice-stuck = С клеток с оранжевым уголком правило заводит в тупик. Выберите любую и посмотрите.
page-knight-new-puzzle = Новая головоломка
page-knight-make-puzzle = Составить для этой доски
page-knight-puzzle-needless = У этой доски один обход, и загадывать нечего.
page-knight-pasted = Или вставьте условие
page-knight-pasted-note = Таблица шагов, где точка — пустая клетка, а # — дыра; или список для этой доски, например a1=1 e4=12.
page-knight-pasted-empty = В тексте не задано ни одного шага.
page-knight-take-pasted = Решать это условие
page-knight-puzzle = Головоломка
page-knight-puzzle-rules = Пройдите все клетки, с шага 1 до шага { $last }. На клетке с числом конь должен быть именно на этом шаге.
page-knight-one-solution = Решение одно.
page-knight-many-solutions = Решений несколько.
page-knight-start-again = Заново
page-knight-leave = Выйти
page-knight-reveal = Показать решение
page-knight-solution-shown = Этот обход решает головоломку.
page-knight-refused-revealed = Скройте решение, чтобы продолжить свой путь.
page-knight-advice-place = Начало не задано. Выберите клетку для шага 1.
page-knight-advice-puzzle = Обойдите конём все клетки и попадите на каждое число на его шаге.
page-knight-step-told = Шаг { $number }: с { $from } на { $to }, { $way }.
page-knight-next-clue = Впереди { $step } на { $square }.
page-knight-breach-early = Условие нарушено: на { $square } нужно прийти только на шаге { $step }.
page-knight-breach-missed = Условие нарушено: шаг { $step } должен быть на { $square }.
page-knight-breach-far = Условие нарушено: коню уже не попасть на { $square } на шаге { $step }.
page-knight-hint-start = Подсказка: начните с { $square }.
page-knight-wrong-start = Подсказка: обход начинается с другой клетки. Начните заново.
page-knight-wrong-step = Подсказка: шаг { $wrong } неверен. Вернитесь к шагу { $right }.
page-knight-puzzle-solved = Решено: все клетки пройдены, и все числа на месте.
page-knight-sheet-puzzle = Головоломка
page-knight-sheet-solution = Её решение
page-knight-leap = Ход
page-knight-leap-told = Ход { $number }: с { $from } на { $to }, { $way }.
page-knight-way-0 = две вправо и одна вверх
page-knight-way-1 = две вверх и одна вправо
page-knight-way-2 = две вверх и одна влево
page-knight-way-3 = две влево и одна вверх
page-knight-way-4 = две влево и одна вниз
page-knight-way-5 = две вниз и одна влево
page-knight-way-6 = две вниз и одна вправо
page-knight-way-7 = две вправо и одна вниз
page-knight-your-walk = Ваш путь
page-knight-hint = Подсказка
page-knight-finish = Закончить обход
page-knight-show-numbers = Номера
page-knight-show-line = Линия
page-knight-show-access = Доступность
page-knight-show-warn = Предупреждать о тупиках
page-knight-refused-visited = На { $square } конь уже был.
page-knight-refused-hole = На { $square } дыра.
page-knight-refused-far = С { $from } на { $square } конь не ходит.
page-knight-visited = Пройдено клеток: { $count } из { $all }.
page-knight-possible = Обход ещё возможен.
page-knight-unknown = Можно ли закончить обход, неизвестно.
page-knight-dead-end = Этот путь уже не закончить.
page-knight-no-leap = Коню некуда ходить.
page-knight-hint-square = Подсказка: после { $square } обход ещё возможен.
page-knight-whole-tour = Полный обход: все клетки по одному разу.
page-knight-count = Подсчёт
page-knight-count-from = Сосчитать обходы с началом на { $start }
page-knight-count-closed = Сосчитать замкнутые обходы
page-knight-count-slow = На открытые обходы шахматной доски уйдут минуты и много памяти, а на замкнутые — секунды.
page-knight-draw-evenly = Выбрать один равновероятно
page-knight-counted-open = Обходов с началом на { $start }: { $figure }.
page-knight-counted-closed =
    { $count ->
        [0] Замкнутых обходов нет.
       *[other] Замкнутых обходов: { $figure }, а с учётом направления — { $directed }.
    }
page-knight-counted-between = Обходов от { $start } до { $end }: { $figure }.
page-knight-pictures = Свои картинки
page-knight-picture-of-horse = Картинка коня
page-knight-picture-of-light = Светлые клетки
page-knight-picture-of-dark = Тёмные клетки
page-knight-remove = Убрать: { $what }
page-knight-picture-large = Файл «{ $file }» больше { $most } МБ.
page-knight-picture-unread = Браузер не может прочитать «{ $file }» как картинку. Попробуйте PNG, JPEG, BMP или SVG.
page-knight-picture-lost = Браузер не сохранил эту картинку. Загрузите её снова.
page-knight-pictures-note = Картинки остаются в этом браузере и не входят в ссылку.
page-knight-sheet = Весь обход
page-knight-sheet-empty = На доске нет обхода, который можно нарисовать.
page-knight-sheet-large = Весь обход рисуется, только если клеток на доске не больше { $most }. Сохраните этот вид.
page-die-stage = Доска
page-die-in-3d = Объёмная доска
page-die-status = Кость
page-die-roll = Перекат
page-die-tool = Инструмент
page-die-roll-left = Катить влево
page-die-roll-up = Катить вверх
page-die-roll-down = Катить вниз
page-die-roll-right = Катить вправо
page-die-way-left = влево
page-die-way-up = вверх
page-die-way-down = вниз
page-die-way-right = вправо
page-die-faces = Как лежит кость
page-die-side-front = Спереди
page-die-side-back = Сзади
page-die-side-top = Сверху
page-die-side-right = Справа
page-die-side-bottom = Снизу
page-die-side-left = Слева
page-die-columns = Столбцов
page-die-rows = Строк
page-die-start-again = Заново
page-die-not-in-line = Выберите клетку на одной линии с костью.
page-die-key-arrows = катить кость; с другим инструментом — выбрать клетку
page-die-key-enter = применить инструмент к выбранной клетке
page-roll-tool-roll = Катить
page-roll-tool-start = Старт
page-roll-tool-end = Финиш
page-roll-tool-wall = Стены
page-roll-tool-weight = Веса
page-roll-weight = Вес
page-roll-advice-roll = Докатите кость до { $end } стрелками или { $pointer ->
    [finger] касаниями
   *[mouse] щелчками
}. Клетка стоит столько, сколько у кости { $pay ->
    [top] сверху
   *[bottom] снизу
}.
page-roll-advice-start = Выберите клетку, с которой кость начинает путь.
page-roll-advice-end = Выберите клетку, до которой кость должна дойти.
page-roll-advice-wall = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы поставить стены; ещё раз — чтобы убрать.
page-roll-advice-weight = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы задать вес: он умножается на число грани.
page-roll-told = Перекат { $number }: { $way }, на { $square }, за { $price }. Всего { $total }.
page-roll-arrived-best = Кость дошла за { $paid }: дешевле пути нет.
page-roll-arrived-over = Кость дошла за { $paid }: это на { $over } дороже лучшего пути.
page-roll-blocked = Туда кость покатиться не может.
page-roll-ends-stay-free = На старте и финише стены быть не может.
page-roll-cost = Стоимость
page-roll-watch = Показать лучший путь
page-roll-so-far = Пока
page-roll-best = Наименьшая
page-roll-paths = { $count } { $n ->
    [one] самый дешёвый путь
    [few] самых дешёвых пути
   *[many] самых дешёвых путей
} в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-roll-heat = Тепловая карта
page-roll-heat-note = В каждой клетке — наименьшая стоимость пути до неё, а после × — её вес.
page-roll-problem = Задача
page-roll-line = Одной строкой
page-roll-random = Случайная
page-roll-random-problem = Случайная задача
page-roll-rules = Доска и правила
page-roll-pay = Стоимость клетки задаёт
page-roll-pay-bottom = Нижняя грань
page-roll-pay-top = Верхняя грань
page-roll-clear = Убрать стены и веса
page-roll-sheet = Лучший путь
page-maze-tool-play = Игра
page-maze-tool-home = Дом
page-maze-tool-wall = Стена
page-maze-tool-star = Звезда
page-maze-tool-number = Число
page-maze-brush = Какое число ставить
page-maze-advice-play = Выйдите из дома и вернитесь. Кость катится на то число, что у неё сверху, или на звезду.
page-maze-advice-edit = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните по клетке или проведите мышью
}.
page-maze-one-shortest = Кратчайшее решение одно, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-many-shortest = Кратчайших решений несколько, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-told = Перекат { $number }: { $way }, на { $cell ->
    [star] звезду
   *[other] { $cell }
}. Теперь сверху { $top }.
page-maze-barred = Сверху { $top }: можно только на { $top } или на звезду.
page-maze-no-solution = У этого лабиринта нет решения: домой не вернуться.
page-maze-home = Кость вернулась за { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-shortest = Короче пути нет.
page-maze-shorter = Можно за { $rolls }.
page-maze-stuck = Тупик. Вернитесь на несколько перекатов.
page-maze-dead-end = Отсюда домой не попасть. Вернитесь на несколько перекатов.
page-maze-hint-at = Подсказка: строка { $row }, столбец { $column }. До дома { $left ->
    [one] { $left } перекат
    [few] { $left } переката
   *[many] { $left } перекатов
}.
page-maze-trip = Туда и обратно
page-maze-hint = Подсказка
page-maze-watch = Показать решение
page-maze-so-far = Перекатов
page-maze-fewest = Минимум
page-maze-sheet = Лабиринт
page-maze-solution-sheet = Его решение
page-maze-new = Новый лабиринт
page-maze-least-rolls = Перекатов, от
page-maze-usual = обычно
page-maze-make = Создать лабиринт
page-maze-too-short = Такой длинный лабиринт найти не удалось. Этот — лучший, в нём { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-edit = Изменить этот лабиринт
page-maze-edit-note = Инструменты «Стена», «Звезда» и «Число» меняют клетки, а «Дом» переносит дом кости.
page-maze-width = Ширина
page-maze-height = Высота
page-maze-top = Сверху в начале
page-maze-front = Спереди в начале
page-maze-file = Файл лабиринта
page-maze-text = В формате UVa 810
page-maze-open = Открыть файл
page-maze-save = Сохранить
page-maze-choose = В файле { $count ->
    [one] { $count } лабиринт
    [few] { $count } лабиринта
   *[many] { $count } лабиринтов
}. Выберите один
page-maze-unreadable = (с ошибкой)
page-maze-too-large = «{ $name }» слишком велик: студия показывает лабиринты до { $most }×{ $most }. Более крупные решает командная строка.
page-maze-file-too-large = Файл «{ $name }» больше 1 МБ.
page-maze-file-empty = Файл «{ $name }» пуст.
page-maze-file-not-text = Этот файл не читается как текст. Сохраните «{ $name }» в UTF-8 или вставьте его текст.
`};var Pl=["sessionStorage","localStorage"],gi=t=>`gambol ${new URL(".",location.href).pathname} ${t}`;function dt(t,e=Pl){try{return e.flatMap(n=>window[n].getItem(gi(t))??[])[0]}catch{return}}function ft(t,e){return e!==void 0&&e===dt(t,["sessionStorage"])?!0:Pl.map(o=>{try{return window[o].removeItem(gi(t)),e!==void 0&&window[o].setItem(gi(t),e),!0}catch{return!1}}).includes(!0)}var Ol="en",qr=new Map(Object.entries(Tl).map(([t,e])=>{let n=new Oo(t,{useIsolating:!1});return n.addResource(new Ao(e)),[t,n]})),Al=navigator.languages.flatMap(t=>[t,t.replace(/-.*/,"")]).find(t=>qr.has(t))??Ol,vi=dt("language"),ot=S(vi!==void 0&&qr.has(vi)?vi:Al);O(()=>{document.documentElement.lang=ot.value});function Fl(t){ft("language",t===Al?void 0:t),ot.value=t}function bi(t,e,n){let o=qr.get(t),r=o?.getMessage(e)?.value;return r==null?void 0:o?.formatPattern(r,n)}function l(t,e){let n=bi(ot.value,`page-${t}`,e)??bi(Ol,`page-${t}`,e);if(n===void 0)throw new Error(`there is no message page-${t}`);return n}var Ll=[...qr.keys()].map(t=>[t,bi(t,"language-name")??t]),Me=t=>t.toLocaleString(ot.value);function Dl(t,e,n,o){return fetch(`api/v1/${t}`,{method:"POST",headers:{"Content-Type":"application/json",Accept:"application/x-ndjson","Accept-Language":n},body:JSON.stringify(e),signal:o})}async function*Wd(t){let e=t.body?.pipeThrough(new TextDecoderStream).getReader(),n="";for(let o=await e?.read();o&&!o.done;o=await e?.read()){let r=o.value.split(`
`);r[0]=n+(r[0]??""),n=r.pop()??"",yield*r}}async function ql(t,e,n,o){let r="unreachable";try{let a=await Dl(t,e,n,o?.abandon);if(!a.ok)return{failure:await a.json()};for await(let s of Wd(a)){let u=JSON.parse(s);"job"in u?Hd(o?.stop,u.job,n):"progress"in u?o?.progress(u.progress):r=u}}catch{}return r}function Hd(t,e,n){let o=()=>{Dl(`jobs/${e}/cancel`,{},n).catch(()=>{})};t?.aborted?o():t?.addEventListener("abort",o)}var Il=document.querySelector("script#engine");var Gd=Il?import(Il.src).then(t=>t.answer,()=>()=>Promise.resolve("unloaded")):Promise.resolve(ql),Kd={unreachable:{status:"error",code:"unreachable"},unloaded:{status:"error",code:"unreachable"},crashed:{status:"error",code:"crashed"},exhausted:{status:"invalid",code:"not_enough_memory"},interrupted:{status:"gave_up",code:"interrupted"}};function Jd(t){return{...Kd[t],reason:l(`engine-${t}`),help:l(`engine-${t}-help`)}}async function Gt(t,e,n){let o=document.documentElement.lang,r=await(await Gd)(t,e,o,n);return typeof r=="string"?{failure:Jd(r)}:r}var Yd=300,Fo=S(0);function hn(t){return Fo.value=Fo.peek()+1,t.finally(()=>setTimeout(()=>Fo.value--))}function Bl(t){let e="reply"in t?t.reply:t.failure;return typeof e=="object"&&"code"in e&&["interrupted","out_of_time"].includes(e.code??"")}var Zd=t=>"failure"in t||typeof t.reply=="object"&&["reason","note","flaw"].some(e=>e in t.reply),z=class{constructor(e,n,o={}){this.route=e;this.request=n;this.options=o;queueMicrotask(()=>O(()=>this.follow()))}route;request;options;reply=h(()=>{let e=this.outcome.value;return e&&"reply"in e?e.reply:void 0});failure=h(()=>{let e=this.outcome.value;return e&&"failure"in e?e.failure:void 0});latest=h(()=>this.busy.value&&!this.slow.value?this.last:this.outcome.value);busy=h(()=>this.running.value!==void 0);slow=S(!1);progress=S();ready=h(()=>this.request()!==void 0);question=h(()=>JSON.stringify([this.request(),this.options.about?.()]));running=S();ended=S();last;outcome=h(()=>{let e=this.ended.value;return e&&e.attempt.question===this.question.value?e.outcome:void 0});run(){return x(()=>(this.abandon(),this.ask()))}async answer(){let[e,n]=[this.running.value,this.outcome.value];return e?.question===this.question.value?e.reply:n&&"reply"in n&&!Bl(n)?n.reply:this.run()}cancel(){this.running.value?.stop.abort()}abandon(){this.running.peek()?.abandon.abort(),this.end(void 0)}errorIn(e){return this.failure.value?.field===e?this.failure.value:void 0}errorBesides(...e){return e.includes(this.failure.value?.field??"")?void 0:this.failure.value}follow(){let[e,n]=[this.running.value,this.ended.value],o=e??n?.attempt;if(o&&o.question!==this.question.value)this.abandon();else if(o)!e&&n&&o.language!==ot.value&&Zd(n.outcome)&&(Bl(n.outcome)||se(()=>this.ask()));else{if(!this.options.when?.())return;this.ready.value?se(()=>this.ask()):this.last=void 0}}ask(){let e=this.request();if(!e)return Promise.resolve(void 0);let[n,o]=[new AbortController,new AbortController],r=setTimeout(()=>this.slow.value||=!n.signal.aborted,Yd),a=Gt(this.route,e,{abandon:n.signal,stop:o.signal,progress:u=>!n.signal.aborted&&(this.progress.value=u)}).then(u=>{if(clearTimeout(r),!n.signal.aborted)return this.last=u,this.end({attempt:s,outcome:u}),"reply"in u?u.reply:void 0}),s={question:this.question.peek(),language:ot.peek(),abandon:n,stop:o,reply:a};return hn(a),this.running.value=s,a}end(e){x(()=>{this.running.value=this.progress.value=void 0,this.slow.value=!1,this.ended.value=e})}};function y(t,e){let n=t[e];if(n===void 0)throw new RangeError(`no item ${e} among ${t.length}`);return n}var G=t=>Array.from({length:t},(e,n)=>n),mt=(t,e,n)=>Math.max(e,Math.min(n,t));function Br(t){let e=matchMedia(t),n=S(e.matches);return e.addEventListener("change",()=>n.value=e.matches),n}var yi=Br("(prefers-reduced-motion: reduce)"),Ne=Br("(max-width: 56rem), (max-height: 30rem)"),Kt=Br("(pointer: coarse)"),Nl=Br("(prefers-color-scheme: dark)"),Ir=S(dt("theme")),Dn=h(()=>Ir.value===void 0?Nl.value:Ir.value==="dark");function Ul(){let t=Dn.value?"light":"dark";Ir.value=t==="dark"===Nl.value?void 0:t,ft("theme",Ir.value)}O(()=>{document.documentElement.style.colorScheme=Dn.value?"dark":"light"});var jl=S(!1);document.fonts.load("600 1em Inter").then(()=>jl.value=!0);var fe=(t,e=600)=>`${e} ${t}px ${jl.value?"Inter, ":""}sans-serif`,Pt=h(()=>Dn.value?{light:"#4b5468",dark:"#394153",hole:"#12151c",ink:"#eef1f7",label:"#98a1b5",accent:"#8ab0ff",signal:"#ffb547",paper:"#1a1e28",rim:"#282e3c",rimInk:"#aab3c6",slab:"#0f1218",wall:"#1c202b",line:t=>`color-mix(in srgb, ${t} 55%, white)`}:{light:"#f6eedd",dark:"#dcc9a6",hole:"#4a4540",ink:"#22252d",label:"#686357",accent:"#2456d6",signal:"#c25400",paper:"#fffdf8",rim:"#c4ad84",rimInk:"#43381f",slab:"#97805a",wall:"#5b544c",line:t=>t});function qn(t,e){let n=Math.max(0,Math.min(1,e))*(t.length-1),o=Math.min(t.length-2,Math.floor(n)),[r,a]=[y(t,o),y(t,o+1)],s=u=>Math.round(r[u]+(a[u]-r[u])*(n-o));return[s(0),s(1),s(2)]}var Nr=t=>`rgb(${t.join(" ")})`;var ht=new Set;async function Wl(){let t;for(let e of[...ht])await e();for(let e of[...ht])t??=await e();return t}function Ur(t){t.closest("details")?.setAttribute("open",""),t.focus(),t.closest(".field")?.scrollIntoView({block:"nearest"})}var Xd=Symbol.for("pv"),Qd=0;function i(t,e,n,o,r,a){e||(e={});var s,u,c=e;if("ref"in c&&typeof t!="function")for(u in c={},e)u=="ref"?s=e[u]:c[u]=e[u];var f={type:t,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Xd,__v:--Qd,__i:-1,__u:0};return(r||a)&&(f.__source=r,f.__self=a),T.vnode&&T.vnode(f),f}var ef={cube:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",knight:"M6 21h13v-2c0-8-1.5-13-7-14.5L11 2.5 8.5 5.5 4 12l2 2 5.5-2.5C11 15 6 16 6 21z",roll:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",maze:"M9 4h11v16h-5M11 20H4V4M4 12h5V8.5h6M20 12.5h-6.5V16H8.5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",back:"M14.5 6l-6 6 6 6",forward:"M9.5 6l6 6-6 6",first:"M17 6l-6 6 6 6M7 6v12",last:"M7 6l6 6-6 6M17 6v12",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",redo:"M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",link:"M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",sun:"M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",moon:"M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",upload:"M12 16V5M7 9l5-5 5 5M5 20h14",shuffle:"M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",hint:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",left:"M19 12H5M11 6l-6 6 6 6",right:"M5 12h14M13 6l6 6-6 6",up:"M12 19V5M6 11l6-6 6 6",down:"M12 5v14M6 13l6 6 6-6",plus:"M12 6v12M6 12h12",minus:"M6 12h12",fit:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",menu:"M4 7h16M4 12h16M4 17h16",raise:"M4 4h16v16H4zM4 9h16M9 16l3-3 3 3",lower:"M4 4h16v16H4zM4 15h16M9 8l3 3 3-3",paint:"M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",close:"M6 6l12 12M18 6L6 18",good:"M5 12.5l4.5 4.5L19 7.5",bad:"M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.2",plain:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 7.8v.2"};function Ee({name:t}){return i("svg",{class:`icon icon-${t}`,viewBox:"0 0 24 24","aria-hidden":"true",children:i("path",{d:ef[t]})})}function _({onClick:t,icon:e,label:n,primary:o,submit:r,disabled:a,children:s}){let u=$e({onClick:t,disabled:a});u.current={onClick:t,disabled:a};async function c(){let f=ht.size>0?await Wl():void 0;f&&r?Ur(f):u.current.disabled||u.current.onClick()}return i("button",{type:"button",class:`button${o?" primary":""}${s===void 0?" bare":""}`,"aria-label":n,title:n,"aria-disabled":a,onClick:()=>{c()},children:[e&&i(Ee,{name:e}),s]})}function wi({target:t}){t instanceof HTMLElement&&setTimeout(()=>t.blur())}function ee({label:t,value:e,options:n,onChange:o,unlabelled:r}){let a=Rt();return i("fieldset",{class:"choice",children:[i("legend",{class:r?"unseen":"label",children:t}),i("div",{class:"segments",onPointerUp:wi,children:n.map(([s,u])=>i("label",{children:[i("input",{type:"radio",name:a,checked:s===e,onChange:()=>o(s)}),i("span",{children:u})]},String(s)))})]})}var L=t=>({value:t.value,onChange:e=>{t.value=e}});function rt(t){return i("label",{class:"switch",children:[i("input",{type:"checkbox",checked:t.value,onChange:e=>t.onChange(e.currentTarget.checked)}),t.label]})}function jr(t){return i("label",{class:"button file",children:[i("input",{type:"file",accept:t.accept,onChange:({currentTarget:e})=>{let n=e.files?.[0];n&&t.onFile(n),e.value=""}}),i(Ee,{name:"upload"}),t.label]})}function me({title:t,children:e}){return i("section",{class:"card","aria-label":t,children:[i("h2",{children:t}),e]})}function te({title:t,open:e,children:n}){return i("details",{class:"drawer",...e&&{open:e.value},onToggle:({currentTarget:o})=>{e&&(e.value=o.open),o.open&&o.scrollIntoView({block:"nearest"})},children:[i("summary",{children:t}),i("div",{class:"card",children:n})]})}function In({keys:t}){let e=[["P",l("key-play")],[", .",l("key-step")],["Ctrl+Z Ctrl+Y",l("key-undo")]];return i(te,{title:l("keys"),children:i("dl",{class:"keys",children:[...t,...e].map(([n,o])=>i("div",{children:[i("dt",{children:n.split(" ").map(r=>i("kbd",{children:r},r))}),i("dd",{children:o})]},o))})})}function Bn({label:t,children:e}){return i("div",{class:"figure",children:[i("span",{class:"label","aria-hidden":"true",children:t}),i("output",{"aria-label":t,"aria-live":"off",children:e})]})}function Hl(t){let e,n=requestAnimationFrame(function o(){e?.();let r=!1;e=O(()=>{r?n=requestAnimationFrame(o):t(),r=!0})});return()=>{cancelAnimationFrame(n),e?.()}}var tf=2400,ki=()=>Math.min(2,devicePixelRatio),Nn=class{canvas=document.createElement("canvas");size=S({width:1,height:1});keyed=S(!1);density=ki();constructor(){let{canvas:e}=this;e.tabIndex=0,e.setAttribute("role","application"),e.addEventListener("focus",()=>this.keyed.value=e.matches(":focus-visible")),e.addEventListener("blur",()=>this.keyed.value=!1),e.addEventListener("pointerdown",()=>this.keyed.value=!1),new ResizeObserver(()=>{this.density=ki(),e.clientWidth>0&&(this.size.value={width:e.clientWidth,height:e.clientHeight})}).observe(e)}hear(e){let{target:n,key:o}=e;return(["Enter"," "].includes(o)?n!==this.canvas&&n!==document.body:n instanceof Element&&n.matches("input[type=range], input[type=radio]"))||e.ctrlKey||e.metaKey||!this.press(o)?!1:(this.canvas.focus({preventScroll:!0}),this.keyed.value=!0,!0)}snapshot(){let{width:e,height:n}=this.size.value;this.density=tf/Math.max(e,n),this.draw();let o=be(this.canvas.width,this.canvas.height);return o.fillStyle=Pt.value.paper,o.fillRect(0,0,o.canvas.width,o.canvas.height),o.drawImage(this.canvas,0,0),this.density=ki(),this.draw(),o.canvas}};function _i(t){let e=t.getContext("2d");if(!e)throw new Error("this browser cannot draw on a canvas");return e}function be(t,e){return _i(Object.assign(document.createElement("canvas"),{width:t,height:e}))}function Un(t,e,n){let o={width:Math.round(e),height:Math.round(n)},r=t.width!==o.width||t.height!==o.height;return r&&Object.assign(t,o),r}function Lo(t,e,n,o){t.beginPath(),t.arc(e,n,o,0,2*Math.PI)}function ye(t,e,n,o,r){t.textAlign="center",t.textBaseline="alphabetic",t.fillText(e,n,o+r*.36)}var nf=new Path2D("M32 82V18h5v3h36l-9 15 9 15H37v31z");function Wr(t,e,n,o){t.save(),t.translate(e,n),t.scale(o/100,o/100),t.fill(nf),t.restore()}var of=6e3;function jn(t,e){let n=URL.createObjectURL(e);Object.assign(document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}var xi=t=>new Promise((e,n)=>{t.toBlob(o=>o?e(o):n(new Error("the canvas is too large")))});async function Do(t){let e=Object.assign(new Image,{src:URL.createObjectURL(t)});return await e.decode().finally(()=>URL.revokeObjectURL(e.src)),e}async function Vl(t){let e=await Do(t),n=Math.min(2,of/Math.max(e.width,e.height)),o=be(Math.round(e.width*n),Math.round(e.height*n));return o.drawImage(e,0,0,o.canvas.width,o.canvas.height),o.canvas}var Gl=null;for(let t of["pointerdown","keydown"]){let e=({target:n})=>Gl=n instanceof Element?n.closest(".card"):null;addEventListener(t,e,{capture:!0})}function Hr(t){let e=$e(null);return tt(()=>{t!==void 0&&Gl?.contains(e.current)&&e.current?.scrollIntoView({block:"nearest"})},[t]),e}function at({error:t,id:e}){let{reason:n,place:o,help:r}=typeof t=="object"?t:{reason:t},a=Hr(n);return t===void 0?null:i("div",{class:"trouble",id:e,role:"alert",ref:a,children:[i("p",{class:"error",children:n}),o&&o.before+o.after!==""&&i("p",{class:"excerpt",children:[o.before,i("mark",{children:o.text||" "}),o.after]}),r&&i("p",{class:"note",children:r})]})}function Ce({name:t,remark:e}){let n=Hr(e?.text);return i("div",{role:"status","aria-label":t,class:`status ${e?.tone??"silent"}`,ref:n,children:[e&&i(Ee,{name:e.tone}),e&&i("span",{children:e.text})]})}function rf({job:t}){let{what:e,fraction:n,notice:o}=t.progress.value??{what:""};return i("div",{class:"working",ref:Hr(!0),children:[i("span",{class:"note",children:[e||l("working"),"…"]}),n===void 0?i("progress",{"aria-label":l("progress")},"endless"):i("progress",{"aria-label":l("progress"),value:n},"measured"),i(_,{icon:"close",onClick:()=>t.cancel(),children:l("cancel")}),o&&i("p",{class:"note",children:o})]})}function V({job:t,besides:e=[],retry:n}){let o=t.errorBesides(...e);return t.slow.value?i(rf,{job:t}):i(P,{children:[i(at,{error:o}),n&&o?.status==="error"&&i(_,{onClick:()=>t.run(),children:l("try-again")})]})}function Ot({sheets:t,surface:e,children:n}){let o=nt();async function r({name:a,job:s},u){let c=await s.run();if(c===void 0)return;let f=new Blob([c],{type:"image/svg+xml"});try{u==="SVG"?jn(`${a}.svg`,f):jn(`${a}.png`,await xi(await Vl(f)))}catch{o.value=c}}return i(te,{title:l("export"),children:[t.map(a=>i("div",{class:"sheet",children:[i("div",{class:"line",children:[i("span",{children:a.caption}),["SVG","PNG"].map(s=>i(_,{submit:!0,icon:"download",label:l("export-as",{what:a.caption,kind:s}),disabled:!a.job.ready.value,onClick:()=>r(a,s),children:s},s))]}),!a.job.ready.value&&a.lack&&i("p",{class:"note",children:a.lack}),i(V,{job:a.job}),o.value&&o.value===a.job.reply.value&&i(at,{error:l("export-no-png")})]},a.caption)),e&&i("div",{class:"line",children:[i("span",{children:l("export-view")}),i(_,{icon:"download",label:l("export-as",{what:l("export-view"),kind:"PNG"}),onClick:async()=>jn(`${t[0].name}-view.png`,await xi(e.snapshot())),children:"PNG"})]}),n]})}var qo=t=>`${t.ctrlKey||t.metaKey?"Ctrl+":""}${t.shiftKey?"Shift+":""}${t.code}`;function gt(t){Eo(()=>{let e=n=>{!(n.target instanceof Element&&n.target.matches("input[type=text], textarea, select"))&&!n.defaultPrevented&&!n.altKey&&t(n)&&n.preventDefault()};return addEventListener("keydown",e),()=>removeEventListener("keydown",e)},[t])}function af(t,e){if(e==="KeyP")t.toggle();else if(e==="Comma")t.back();else if(e==="Period")t.forward();else return!1;return!0}function sf({player:t,noun:e}){let[n,o]=[t.step.value,t.length.value];return i(P,{children:[i("input",{type:"range","aria-label":e,min:0,max:o,value:n,disabled:o===0,onInput:r=>t.seek(r.currentTarget.valueAsNumber)}),i("output",{"aria-label":l("place"),"aria-live":"off",style:{"--digits":String(o).length},children:[n," / ",o]})]})}function Wn({player:t,noun:e,speeds:n}){gt(s=>af(t,qo(s)));let[o,r]=[t.step.value===0,t.step.value===t.length.value],a=t.playing.value;return i("div",{class:"transport",role:"group","aria-label":l("playback"),children:[i("div",{class:"buttons",children:[i(_,{icon:"first",label:l("to-start"),disabled:o,onClick:()=>t.seek(0)}),i(_,{icon:"back",label:l("step-back"),disabled:o,onClick:()=>t.back()}),i(_,{primary:!0,icon:a?"pause":"play",label:l(a?"pause":"play"),disabled:t.length.value===0,onClick:()=>t.toggle()}),i(_,{icon:"forward",label:l("step-forward"),disabled:r,onClick:()=>t.forward()}),i(_,{icon:"last",label:l("to-end"),disabled:r,onClick:()=>t.seek(1/0)})]}),i(sf,{player:t,noun:e}),i("select",{"aria-label":l("speed"),value:t.speed.value,onChange:s=>t.speed.value=Number(s.currentTarget.value),children:[...new Set([...n,t.speed.value])].sort((s,u)=>s-u).map(s=>i("option",{value:s,children:l("per-second",{speed:Me(s)})},s))})]})}function Jt(t){let e;return()=>{if(!e){e={};try{e.surface=se(t)}catch(n){console.warn(n)}}return e.surface}}function Hn({surface:t,label:e}){gt(o=>t?.hear(o)??!1),tt(()=>t?.canvas.setAttribute("aria-label",e),[t,e]);let n=$e(null);return tt(()=>{if(t)return n.current?.replaceChildren(t.canvas),Hl(()=>t.draw())},[t]),i("div",{class:"view",ref:n,children:!t&&i("p",{class:"note",children:l("no-webgl")})})}var Vn=S(!1);function At({label:t,stage:e,tools:n,tall:o,children:r}){let a=n&&i("div",{class:"toolbar",children:n});return i(P,{children:[i("section",{class:`stage${o?" tall":Vn.value?" folded":""}`,"aria-label":t,children:[!Ne.value&&a,e]}),i("aside",{class:"panel","aria-label":l("controls"),children:[Ne.value&&a,r]})]})}var K=["U","R","F","D","L","B"],We=K.map(t=>t.repeat(9)).join(""),Ft="_",Kl=/^(?:[URFDLB_]{4}[URFDLB][URFDLB_]{4}){6}$/,Bo=(t,e)=>y(t,9*K.indexOf(e)+4),Vr=t=>t===K.map(e=>Bo(t,e).repeat(9)).join("")&&new Set(t).size===6,Si={U:[[0,1,0],[1,0,0],[0,0,1]],R:[[1,0,0],[0,0,-1],[0,-1,0]],F:[[0,0,1],[1,0,0],[0,-1,0]],D:[[0,-1,0],[1,0,0],[0,0,-1]],L:[[-1,0,0],[0,0,1],[0,-1,0]],B:[[0,0,-1],[-1,0,0],[0,-1,0]]};function Jl(t){let[,e,n]=Si[t],o=(r,a)=>K.filter(s=>Si[s][0].every((u,c)=>u===a*y(r,c)));return[o(n,-1),o(e,1),o(n,1),o(e,-1)].flat()}var vt=K.flatMap(t=>G(9).map(e=>{let[n,o,r]=Si[t],a=s=>n[s]+o[s]*(e%3-1)+r[s]*(Math.floor(e/3)-1);return{face:t,piece:[a(0),a(1),a(2)],normal:n,across:o,down:r}})),lf=new Map(vt.map(({piece:t,normal:e},n)=>[String([t,e]),n])),Gn=vt.map(({piece:t})=>G(54).filter(e=>String(y(vt,e).piece)===String(t))),Yl=Object.fromEntries([[0,"R","L","M",1,"x"],[1,"U","D","E",1,"y"],[2,"F","B","S",-1,"z"]].flatMap(([t,e,n,o,r,a])=>[[e,{axis:t,layers:[1],quarters:-1}],[n,{axis:t,layers:[-1],quarters:1}],[o,{axis:t,layers:[0],quarters:r}],[`${e}w`,{axis:t,layers:[1,0],quarters:-1}],[`${n}w`,{axis:t,layers:[-1,0],quarters:1}],[a,{axis:t,layers:[1,0,-1],quarters:-1}]])),Yt=1e3,Io="(?:[URFDLB]w?|[MESxyz])[2']?",Mi=new RegExp(`^(?:${Io}(?: ${Io}){0,${Yt-1}})?$`),Fe=t=>t.split(" ").filter(Boolean),Zl=t=>t.toReversed().map(e=>e.endsWith("2")?e:e.endsWith("'")?e.slice(0,-1):`${e}'`);function Kn(t){let e=Yl[t.replace(/[2']$/,"")];if(!e)throw new Error(`no move is named ${t}`);return{...e,quarters:e.quarters*(t.endsWith("2")?2:t.endsWith("'")?-1:1)}}function Xl(t,e,n){let[o="",r]=Object.entries(Yl).find(([,a])=>a?.axis===t&&String(a.layers)===String(e))??[];return o+(Math.abs(n)===2?"2":n===r?.quarters?"":"'")}function $i(t,e,n){let[o,r,a]=t;return n===0?t:$i(e===0?[o,-a,r]:e===1?[a,r,-o]:[-r,o,a],e,n-1)}function Ql(t,e){let{axis:n,layers:o,quarters:r}=Kn(e),a=(4-r)%4;return vt.map(({piece:s,normal:u},c)=>o.includes(s[n])?y(t,lf.get(String([$i(s,n,a),$i(u,n,a)]))??-1):y(t,c)).join("")}var Zt={U:{name:"white",fill:"#fbfbf7",ink:"#1b1d22"},R:{name:"red",fill:"#c4161c",ink:"#ffffff"},F:{name:"green",fill:"#12b08c",ink:"#10131a"},D:{name:"yellow",fill:"#ffe433",ink:"#1b1d22"},L:{name:"orange",fill:"#ff8f1f",ink:"#1b1d22"},B:{name:"blue",fill:"#1a4fd8",ink:"#ffffff"}},uf={name:"blank",fill:"#6b7180",ink:"#ffffff"},No=(t,e)=>t[e]===Ft?uf:Zt[y(t,e)],cf={U:"В",R:"П",F:"Ф",D:"Н",L:"Л",B:"Т"},pf={M:"Сл",E:"Сн",S:"Сф",x:"Оп",y:"Ов",z:"Оф"};function we(t,e){return e==="latin"?t:t.replace(/([URFDLBMESxyz])(w?)/g,(n,o,r)=>{let a=cf[o]??pf[o]??o;return r?`Д${a.toLowerCase()}`:a})}var Yn=t=>Array.from(t,(e,n)=>(n>0&&n%9===0?" ":"")+y(No(t,n).name,0)).join("");function eu(t,e=""){let n=Array.from(e.toLowerCase(),r=>K.find(a=>Zt[a].name.startsWith(r)));if(new Set(n.filter(Boolean)).size<6)return t;let o=K.map((r,a)=>y(t,9*a+4));return Array.from(t,r=>n[o.indexOf(r)]).join("")}var Jn=t=>Array.from(t).sort().join(""),df=new Map(["UFR UBR DBR DFR DFL UFL UBL DBL","FR UR BR DR DF FL UF UL UB BL DL DB"].flatMap(t=>t.split(" ").map((e,n)=>[Jn(e),String(n+1)])));function tu(t){let e=K.map((n,o)=>y(t,9*o+4));return n=>K[e.indexOf(y(t,n))]??""}function Gr(t,e,n){let o=tu(t);return Gn.map((r,a)=>e==="none"||t[a]===Ft?"":e==="letters"||r.length===1?we(o(a),n):df.get(Jn(r.map(o)))??"?")}function nu(t){let e=new Set(t.map(Jn));return new Set(Gn.filter(n=>e.has(Jn(n.map(o=>y(vt,o).face)))).flat())}function ou(t,e){let[n,o]=[new Set(e.map(Jn)),tu(t)];return new Set(Gn.filter(r=>r.length===1||n.has(Jn(r.map(o)))).flat())}var ru=["FR","UR","BR","DR","DF","FL","UF"],au=["UFR","UBR","DBR","DFR","DFL","UFL"],Zn=[{name:"column",pieces:["DBL","DL","DB","BL","UBL","UL","UB"]},{name:"orient-edges",pieces:ru},{name:"place-edges",pieces:ru},{name:"place-corners",pieces:au},{name:"twist-corners",pieces:au}],iu=`\\.(?:${Io}(?: ${Io}){0,29})?`,su=`[0-4]\\.\\d{1,2}\\.[A-Z0-9 ]{0,40}(?:${iu}${iu})?`,lu=new RegExp(`^(?:${su}(?:,${su}){0,99})?$`);function uu(t){return t.flatMap(({steps:n},o)=>n.map(({moves:r,operation:a,pieces:s,setup:u="",variant:c=""})=>{let f=a===void 0?[s.join(" ")]:[a,u,c];return[o,Fe(r).length,...f].join(".")})).join(",")}function cu(t,e){return t.split(",").filter(Boolean).map(n=>{let[o,r,a="",s="",u=""]=n.split("."),c={stage:Number(o),first:e,length:Number(r)};if(e+=c.length,!/\d/.test(a))return{...c,pieces:a.split(" ").filter(Boolean)};let f=Fe(s),d={setup:f,operation:Fe(u),undoing:Zl(f)};return{...c,pieces:[],operation:a,parts:u?d:void 0}})}function Kr(t,e,n=o=>String(o)){return{signal:S(t),initial:t,read:e,write:n}}var D=(t="",e=/(?:)/)=>Kr(t,n=>e.test(n)?n:void 0),he=(t=!1)=>Kr(t,e=>e==="1"?!0:e==="0"?!1:void 0,e=>e?"1":"0"),pu=t=>(e,n,o)=>Kr(e,r=>t.test(r)&&+r>=n&&+r<=o?+r:void 0),j=pu(/^\d+$/),du=pu(/^\d+(\.\d+)?$/),Ue=(t,...e)=>Kr(t,n=>[t,...e].find(o=>o===n)),ce=t=>({...t,passing:!0}),W=t=>({...t,unlinked:!0}),Xt=t=>Object.fromEntries(Object.entries(t).map(([e,{signal:n}])=>[e,n]));function Xn(t,e){let n=Object.entries(t).filter(([o,{initial:r}])=>e[o]!==r).map(([o,r])=>[o,r.write(e[o])]);return new URLSearchParams(n).toString().replaceAll("%2C",",").replaceAll("%2F","/")}function Ei(t,e){let n=new URLSearchParams(e),o=[...n.keys()].filter(a=>!Object.hasOwn(t,a)),r=Object.entries(t).map(([a,s])=>{let u=n.get(a),c=u===null?s.initial:s.read(u);return c===void 0&&o.push(a),[a,c??s.initial]});return{state:Object.fromEntries(r),unread:o}}var ff=2e3,mf=4e5,Uo=S(0),Ge=S(0),Jr;function Ke(t,e){let n=Jr;Jr=t;try{return e()}finally{Jr=n}}var bt=class{constructor(e,n){this.settings=e;this.restore=n;this.linked=Object.fromEntries(Object.entries(e).filter(([,o])=>!o.unlinked)),this.present=this.state.peek(),O(()=>{this.state.value!==this.present&&(this.action.next??=Jr,queueMicrotask(()=>this.record()))})}settings;restore;state=h(()=>Object.fromEntries(Object.entries(this.settings).map(([e,n])=>[e,n.signal.value])));canUndo=h(()=>this.past.value.length>0);canRedo=h(()=>this.future.value.length>0);shown=S(!1);past=S([]);future=S([]);present;linked;action={};queries=new WeakMap;get query(){return Xn(this.linked,this.state.value)}undo(){this.travel(this.past,this.future)}redo(){this.travel(this.future,this.past)}open(e){this.record();let{state:n,unread:o}=Ei(this.linked,e);if(o.length===0&&Xn(this.linked,n)===this.query)return[];let r=this.present,a=!this.canUndo.value&&Xn(this.settings,r)==="",s=this.take(n);return!a&&this.differ(r,this.present)&&this.push(r),[...o,...s]}store(){this.record();let e=mf,n=r=>{let a=[];for(let s of r.toReversed()){let u=this.queries.get(s)??Xn(this.settings,s);if(this.queries.set(s,u),(e-=u.length+3)<0)break;a.push(u)}return a.reverse()},o=Xn(this.settings,this.present);return{past:n(this.past.peek()),present:o,future:n(this.future.peek())}}load(e){let n=o=>Ei(this.settings,o).state;this.take(n(e?.present??"")),this.past.value=e?.past.map(n)??[],this.future.value=e?.future.map(n)??[]}differ(e,n){return Object.entries(this.settings).some(([o,r])=>!r.passing&&e[o]!==n[o])}push(e){x(()=>{this.past.value=[...this.past.value.slice(1-ff),e],this.future.value=[]})}record(){let[e,{last:n,next:o}]=[this.present,this.action];this.present=this.state.peek();let r=this.differ(e,this.present);if(this.action={last:r?o:n},!r)return;let a=this.past.value.at(-1);o===void 0||o!==n?this.push(e):a&&!this.differ(a,this.present)&&(this.past.value=this.past.value.slice(0,-1),this.action={}),Uo.value++}travel(e,n){this.record();let o=e.value.at(-1);o&&x(()=>{e.value=e.value.slice(0,-1),n.value=[...n.value,this.present],this.take(o)})}take(e){return x(()=>{for(let[o,r]of Object.entries(this.settings))r.signal.value=e[o]??r.initial;let n=this.restore();return this.present=this.state.peek(),this.action={},Ge.value++,n})}},yt=class{constructor(e){this.history=e}history;text=h(()=>{let e=this.said.value;return e&&e.of===this.history.state.value?e.sentence():void 0});said=S();say(e){this.said.value={of:this.history.state.peek(),sentence:e}}};var hf=6,Qt=class{constructor(e,n){this.step=e;this.speed=n}step;speed;length=S(0);position=S(0);playing=S(!1);done=h(()=>Math.floor(this.position.value));advance;load(e,n=0){x(()=>{this.length.value=e,this.seek(n)})}extend(e,n=0){x(()=>{this.load(e,e-1),this.position.value+=n,this.forward()})}seek(e){this.advance=void 0,x(()=>{this.playing.value=!1,this.position.value=this.step.value=Math.max(0,Math.min(e,this.length.value))})}forward(){this.glide(this.step.value+1)}back(){this.glide(this.step.value-1)}pause(){this.glide(this.step.value)}play(){let e=this.length.value;if(e===0)return;this.step.value>=e&&this.seek(0),this.playing.value=!0;let n=this.position.value;this.animate(o=>(n=Math.min(e,n+o*this.speed.value),this.position.value=yi.value?Math.floor(n):n,this.step.value=Math.ceil(this.position.value),this.playing.value=n<e,n<e))}toggle(){this.playing.value?this.pause():this.play()}glide(e){let n=Math.max(0,Math.min(e,this.length.value));if(yi.value){this.seek(n);return}this.playing.value=!1,this.step.value=n,this.animate(o=>{let r=n-this.position.value,a=o*hf*Math.max(1,Math.abs(r)),s=Math.abs(r)<=a;return this.position.value=s?n:this.position.value+Math.sign(r)*a,!s})}animate(e){this.advance=e;let n=performance.now(),o=()=>{if(this.advance!==e)return;let r=performance.now(),a=Math.min(.5,(r-n)/1e3);n=r,x(()=>e(a))&&requestAnimationFrame(o)};requestAnimationFrame(o)}},Qn=t=>t*t*(3-2*t);var fu=[1,2,3,5,10,20],Ci=30,zi=86400,mu={from:D(We,Kl),moves:D("",Mi),solution:D("",Mi),steps:D("",lu),proven:W(he()),face:ce(j(0,0,6)),step:ce(j(0,0,2*Yt)),speed:ce(j(2,1,100)),method:Ue("fast","optimal","kvant"),notation:Ue("latin","russian"),labels:Ue("none","numbers","letters"),typed:W(D()),length:W(j(0,0,Ci)),time:W(j(0,0,zi)),memory:W(D()),claim:W(D()),wanted:W(D()),allowed:W(D()),ignored:W(D()),metric:W(Ue("htm","qtm","stm")),all:W(he())},b=Xt(mu),gn=new bt(mu,vf),J=new Qt(b.step,b.speed),eo=S("U"),ze=h(()=>Fe(`${b.moves.value} ${b.solution.value}`)),Ye=h(()=>Fe(b.moves.value).length),vn=h(()=>cu(b.steps.value,Ye.value)),gf=h(()=>{let t=[b.from.value];for(let e of ze.value)t.push(Ql(y(t,t.length-1),e));return t}),Ze=t=>y(gf.value,Math.min(t,ze.value.length)),Le=h(()=>Ze(J.done.value)),Yr=h(()=>ze.value[J.done.value]),ke=h(()=>b.from.value.split(Ft).length-1),jo=t=>b.from.value===We?ze.value.slice(0,t).join(" "):Yn(Ze(t)),hu=h(()=>{if(b.typed.value!==""||ke.value>0)return b.typed.value;let t=jo(Ye.value);return b.from.value===We?we(t,b.notation.value):t});function Je(t,e=[],n=e.length){x(()=>{b.from.value=t,b.moves.value=e.join(" "),b.solution.value=b.steps.value=b.typed.value="",b.proven.value=!1,b.face.value=0,J.load(e.length,n)})}function Wo(t,e=0){if(b.face.value>0)return;let n=ze.value.slice(0,b.step.value);x(()=>{b.solution.value!==""&&t===ze.value[n.length]?J.seek(n.length):n.length>=Yt?Je(Ze(n.length),[t],0):Je(b.from.value,[...n,t],n.length),J.position.value+=e,J.forward()})}function Ri(t){let[e,n]=[Ze(b.step.value),b.face.value];e[t]!==eo.value&&x(()=>{Je(e.slice(0,t)+eo.value+e.slice(t+1)),b.face.value=n})}function Ho(t){Je(We,Fe(t),0),J.play()}function vf(){J.load(ze.value.length,b.step.value);let t=vn.value.at(-1);return!t||t.first+t.length===ze.value.length?[]:(b.steps.value="",["steps"])}var to=h(()=>vn.value.find(({first:t,length:e})=>J.done.value>=t&&J.done.value<t+e)),gu=h(()=>{let t=to.value;if(!t?.parts)return;let e=ze.value.slice(t.first,t.first+t.length),n=J.done.value-t.first,o=(r,a)=>r.every((s,u)=>s===a[u]);return o(e.slice(0,n+1),t.parts.setup)?"setup":o(e.slice(n).reverse(),t.parts.undoing.toReversed())?"undoing":"operation"}),Zr=h(()=>{let t=to.value;if(!t)return;let e=t.stage===0?vn.value.filter(({first:n})=>n<=t.first).flatMap(n=>n.pieces):y(Zn,t.stage).pieces;return ou(Le.value,e)});var bf=[["up","down"],["left","right"],["clockwise","anticlockwise"]];function Xr(t){let{axis:e,quarters:n}=Kn(t),o=t.replace(/[2']$/,""),r=l("cube-layer",{family:o});return Math.abs(n)===2?l("cube-half-turn",{layer:r}):l("cube-quarter-turn",{layer:r,way:y(bf[e],n<0?0:1)})}function Qr(t,e,n){let o=r=>l("cube-centre",{colour:Zt[Bo(t,r)].name});return l("cube-hold",{front:o(e),top:o(n)})}function yf(){let[t,e]=[to.value,gu.value];if(!t||J.done.value===Ye.value)return Qr(Le.value,"F","U");let n=`${t.stage+1}. ${l(`cube-stage-${y(Zn,t.stage).name}`)}`;return e?`${n} · ${l(`cube-part-${e}`,{name:t.operation??""})}`:n}function wf(){return ke.value>0?l("cube-blanks",{count:ke.value}):Vr(Le.value)?l(J.length.value>0?"cube-is-solved":"cube-advice-begin"):l("cube-advice-solve")}function vu(){let t=Yr.value;return i("div",{class:"caption",role:"status","aria-label":l("cube-next-move"),"aria-live":J.playing.value?"off":"polite",children:[t!==void 0&&i("b",{class:"big",children:we(t,b.notation.value)}),t===void 0?i("p",{class:"note",children:wf()}):i("p",{children:[Xr(t)," ",i("span",{class:"note",children:yf()})]})]})}var en=(...t)=>t.map(({value:e})=>e);var bu={autocomplete:"off",autocapitalize:"off",spellcheck:!1};function yu({id:t,label:e,error:n,children:o}){return i("div",{class:"field",children:[i("label",{class:"label",for:t,children:e}),o({id:t,"aria-invalid":n!==void 0,"aria-describedby":`${t}-error`}),i(at,{error:n,id:`${t}-error`})]})}function it({label:t,value:e,onChange:n,onEnter:o,error:r,placeholder:a,rows:s}){let u=$e({}),c={...bu,value:e,placeholder:a,onFocus:()=>u.current={},onInput:({currentTarget:f})=>Ke(u.current,()=>n(f.value,u.current)),onKeyDown:f=>{!o||f.key!=="Enter"||f.shiftKey||f.isComposing||(f.preventDefault(),o())}};return i(yu,{id:Rt(),label:t,error:r,children:f=>s===void 0?i("input",{...f,...c,type:"text"}):i("textarea",{...f,...c,rows:s})})}function bn({label:t,value:e,accept:n,error:o,placeholder:r,numeric:a}){let s=Rt(),u=nt(),c=$e(n);c.current=n;let f=$e(async()=>{let g=u.peek();if(g)return g.entering??=Promise.resolve(c.current(g.text)).then(v=>{u.peek()===g&&d(v===void 0?void 0:{text:g.text,error:v})}),await g.entering,u.peek()?document.getElementById(s)??void 0:void 0}).current;function d(g){u.value=g,g?ht.add(f):ht.delete(f)}return Eo(()=>()=>d(void 0),[e,Ge.value]),vl(()=>{en(Uo,ot),u.peek()?.error!==void 0&&setTimeout(()=>{se(f)})}),i(yu,{id:s,label:t,error:u.value?.error??o,children:g=>i("input",{...g,...bu,type:"text",inputMode:a?"numeric":"text",value:u.value?.text??e,placeholder:r,onInput:v=>d({text:v.currentTarget.value}),onBlur:({relatedTarget:v})=>{v instanceof Element&&v.matches(".button:active")||f()},onKeyDown:v=>{let m=a?{ArrowUp:1,ArrowDown:-1}[v.key]:void 0;v.key==="Enter"?f():v.key==="Escape"&&d(void 0),m!==void 0&&(v.preventDefault(),n(String(Number(v.currentTarget.value)+m)),d(void 0))}})})}function De({label:t,value:e,least:n,most:o,onChange:r,error:a,zero:s}){function u(f){let d=f.normalize("NFKC").trim();if(s!==void 0&&["",s].includes(d.toLowerCase()))r(0);else if(/^\d+$/.test(d)&&+d>=n&&+d<=o)r(+d);else return l("whole-number",{least:n,most:o})}let c=e===0&&s!==void 0?"":String(e);return i(bn,{label:t,value:c,accept:u,error:a,placeholder:s,numeric:!0})}var yn=[["F","U"],["R","U"],["B","U"],["L","U"],["U","B"],["D","F"]],wt=h(()=>yn[b.face.value-1]),kf=t=>yn.findIndex(([e])=>e===t)+1;function Vo(t){x(()=>{J.seek(b.step.value),b.face.value=kf(t)})}function wu(){let t=Ti();if(t){Vo(t);return}x(()=>{Je(K.map(e=>Ft.repeat(4)+e+Ft.repeat(4)).join("")),b.face.value=1})}var Ti=()=>yn.find(([t])=>Ze(b.step.value).slice(9*K.indexOf(t),9*K.indexOf(t)+9).includes(Ft))?.[0];var ku=()=>gn.shown.value,tn=new z("cube/show",()=>b.typed.value.trim()===""?void 0:{position:b.typed.value,brief:!0},{when:ku}),Pi=new z("cube/show",()=>ke.value>0?void 0:{position:Yn(Ze(b.step.value)),form:"stickers",brief:!0},{when:ku}),wn=h(()=>({reply:void 0,failure:void 0,...Pi.latest.value})),_u=h(()=>{let{reply:t,failure:e}=wn.value;return nu((e??t)?.pieces??[])}),Go=new z("cube/scramble",()=>({}),{about:()=>[b.from.value,b.moves.value]});async function ea(t={}){let e=b.typed.value;if(!tn.ready.value)return!0;let n=await tn.answer();if(!n)return!1;let o=Fe(n.moves??""),r=n.moves!==void 0&&o.length<=Yt,[a,s]=r?[We,o]:[eu(n.facelets,n.colours),[]];return a===b.from.value&&s.join(" ")===b.moves.value||Ke(t,()=>x(()=>{Je(a,s),b.typed.value=e})),!0}function ta(t,e={}){Ke(e,()=>x(()=>{t.trim()===""&&Je(We),b.typed.value=t})),ea(e)}async function xu(){let t=await Go.run();t?.scramble!==void 0&&Je(We,Fe(t.scramble))}async function na(){return Go.busy.value&&await Go.answer(),ea()}function oa({name:t,word:e,note:n,onPlay:o,button:r,current:a}){return i("li",{children:i("button",{type:"button",class:"word",title:l("cube-play-word"),"aria-current":a||void 0,ref:r,onClick:o,children:[i("b",{children:t}),i("span",{children:[i("code",{children:we(e,b.notation.value)}),n&&i("code",{class:"note",children:n})]}),i(Ee,{name:"play"})]})})}var Oi=S(!1),ra=S(),Ai=()=>/[APT]\d/.test(b.claim.value),no=new z("cube/method",()=>({}),{when:()=>gn.shown.value&&(Oi.value||Ai())});function Su(t){Oi.value=!0,ra.value={name:t}}function $u(){let t=$e(null),e=no.reply.value;return tt(()=>{let n=setTimeout(()=>{t.current?.scrollIntoView({block:"center"}),t.current?.focus({preventScroll:!0})});return()=>clearTimeout(n)},[ra.value,e]),i(te,{title:l("cube-table"),open:Oi,children:[i(V,{job:no,retry:!0}),e?.reason!==void 0&&i(_,{onClick:()=>no.run(),children:l("try-again")}),e?.bound!==void 0&&i("p",{class:"note",children:l("cube-table-note",{turns:e.bound})}),i("ul",{class:"words","aria-label":l("cube-operations"),children:e?.operations.map(({name:n,moves:o,cycles:r})=>i(oa,{name:n,word:o,note:r,current:n===ra.value?.name,button:n===ra.value?.name?t:void 0,onPlay:()=>Ho(o)},n))})]})}var aa=new z("cube/check",()=>{let t=Ai()?no.reply.value?.operations:[];if(b.claim.value.trim()===""||!t)return;let e=Object.fromEntries(t.map(({name:n,moves:o})=>[n,o]));return{claim:b.claim.value,names:e}},{when:()=>gn.shown.value});function _f(){let t=aa.reply.value;if(!t)return;if(t.reason!==void 0)return{tone:"bad",text:t.reason};let e=t.cycles||l("cube-no-effect");return{tone:"good",text:l("cube-claim-right",{effect:e})}}function Mu(){let t=aa.reply.value?.moves;return i(te,{title:l("cube-check"),children:[i(it,{label:l("cube-claim"),placeholder:"R F R' F' ~ (1- 6)(3+ 4)[1 7 4]",error:aa.errorIn("claim"),...L(b.claim)}),i(V,{job:Ai()&&!no.reply.value?no:aa,besides:["claim"],retry:!0}),i(Ce,{name:l("cube-check-status"),remark:_f()}),t&&Fe(t).length<=Yt?i(_,{icon:"play",onClick:()=>Ho(t),children:l("cube-play-word")}):i("p",{class:"note",children:l("cube-claim-note")})]})}function ia({first:t,length:e}){let n=J.done.value;return i("div",{class:"moves",children:ze.value.slice(t,t+e).map((o,r)=>i("button",{type:"button",tabIndex:-1,class:t+r<n?"done":void 0,"aria-current":t+r===n?"step":void 0,onClick:()=>J.seek(t+r+1),children:we(o,b.notation.value)},t+r))})}function xf({step:t,name:e,parts:n}){let o=["setup","operation","undoing"].filter(u=>n[u].length>0),r=ze.value.slice(t.first,t.first+t.length),a=o.flatMap(u=>n[u]).join()!==r.join(),s=t.first;return i("dl",{class:"parts",children:[o.map(u=>i("div",{children:[i("dt",{class:"note",children:l(`cube-part-${u}`,{name:e})}),i("dd",{children:a?we(n[u].join(" "),b.notation.value):i(ia,{first:(s+=n[u].length)-n[u].length,length:n[u].length})})]},u)),a&&i("div",{children:[i("dt",{class:"note",children:l("cube-joined")}),i("dd",{children:i(ia,{...t})})]})]})}function Sf({step:t}){let{operation:e,parts:n,pieces:o}=t,r=o.map(a=>we(a,b.notation.value)).join(", ");return i("div",{class:"step",children:[r&&i("p",{class:"note",children:l("cube-step-pieces",{pieces:r})}),e!==void 0&&n?i(xf,{step:t,name:e,parts:n}):i(ia,{...t}),e!==void 0&&i("div",{class:"line",children:[i("span",{class:"note",children:l("cube-variant")}),i(_,{onClick:()=>Su(e),children:l("cube-in-table",{name:e})})]})]})}function $f(){return Zn.map(({name:t},e)=>{let n=vn.value.filter(r=>r.stage===e),o=n.reduce((r,{length:a})=>r+a,0);return i("section",{class:to.value?.stage===e?"current":void 0,children:[i("h3",{children:[e+1,". ",l(`cube-stage-${t}`),i("span",{class:"note",children:l("cube-stage-turns",{turns:o})})]}),i("p",{children:l(`cube-goal-${t}`)}),n.map(r=>i(Sf,{step:r},r.first))]},t)})}function Eu(){return b.solution.value===""?null:i("div",{class:"solution",role:"group","aria-label":l("cube-solution-moves"),children:vn.value.length>0?i($f,{}):i(ia,{first:Ye.value,length:1/0})})}var oo=new z("cube/solve",()=>{if(ke.value>0)return;let t=b.method.value;return{position:jo(Ye.value),form:b.from.value===We?"moves":"stickers",method:t,...t!=="kvant"&&{max_length:b.length.value||void 0,time:b.time.value||void 0,memory:b.memory.value.trim()||void 0}}});async function sa(){if(!await na())return!1;b.face.value=0;let t=await oo.run();if(t?.solution===void 0)return!0;let e=t.stages?.flatMap(n=>n.steps.map(o=>o.moves))??[t.solution];return x(()=>{b.solution.value=Fe(e.join(" ")).join(" "),b.steps.value=uu(t.stages??[]),b.proven.value=t.optimal===!0,J.load(ze.value.length,Ye.value)}),!0}var Cu=h(()=>{let[t,e]=[oo.reply.value,ze.value.length-Ye.value];if(!oo.busy.value){if(t?.reason!==void 0){let n=t.length===void 0?"":` ${l("cube-best-so-far",{turns:t.length})}`;return{tone:"bad",text:t.reason+n}}return e===0?t?.length===0?{tone:"good",text:l("cube-solved-already")}:void 0:Vr(Ze(1/0))?{tone:"good",text:l(b.proven.value?"cube-shortest":"cube-solution",{turns:e})}:{tone:"bad",text:l("cube-false-solution")}}});function Fi(){let{reply:t,failure:e}=wn.value,n=e?.status==="invalid"?e:void 0,o=n?.reason??t?.flaw?.reason,{suggestion:r,help:a}=n??t??{};return i(P,{children:[i(Ce,{name:l("cube-faults"),remark:o===void 0?void 0:{tone:"bad",text:o}}),r!==void 0&&i("div",{class:"line",children:[i("span",{class:"note",children:a}),i(_,{onClick:()=>ta(r),children:l("cube-mend")})]}),!n&&i(V,{job:Pi,retry:!0})]})}function Li(){let{reply:t}=wn.value;return i("p",{class:"effect",children:[t&&i("span",{class:"label",children:l("cube-effect")}),i("output",{"aria-label":l("cube-effect"),"aria-live":"off",children:t&&(t.cycles||l("cube-effect-solved"))}),t?.cycles&&i("span",{class:"note",children:l("cube-order",{order:t.order})})]})}function zu(){let[t,e]=[tn.failure.value?.suggestion,tn.reply.value?.note];return i(me,{title:l("cube-position"),children:[i("div",{class:"buttons",children:[i(_,{icon:"paint",onClick:wu,children:l("cube-enter")}),i(_,{icon:"shuffle",onClick:xu,children:l("cube-scramble")}),i(_,{onClick:()=>Je(We),children:l("cube-reset")})]}),i(V,{job:Go}),i(it,{label:l("cube-position-field"),placeholder:"R U R' U'   П В П⁻¹   (1 6 7)",rows:2,value:hu.value,onChange:ta,error:tn.failure.value}),t!==void 0&&i(_,{onClick:()=>ta(t),children:l("cube-mend-text")}),tn.failure.value?.status==="error"&&i(_,{onClick:()=>ea(),children:l("try-again")}),i(Ce,{name:l("cube-reading"),remark:e===void 0?void 0:{tone:"plain",text:e}}),b.face.value===0&&i(Fi,{})]})}async function Mf(){if(await sa())return;let t=document.querySelector("textarea");t&&tn.failure.value&&Ur(t)}function Ru(){let t=["fast","optimal","kvant"];return i(me,{title:l("cube-solve-card"),children:[i("div",{class:"line",children:[i(ee,{label:l("cube-method"),unlabelled:!0,options:t.map(e=>[e,l(`cube-method-${e}`)]),...L(b.method)}),i(_,{primary:!0,submit:!0,disabled:ke.value>0&&b.typed.value==="",onClick:Mf,children:l("cube-solve")})]}),b.solution.value===""&&i("p",{class:"note",children:l(`cube-about-${b.method.value}`)}),i(V,{job:oo}),i(Ce,{name:l("cube-solver"),remark:Cu.value}),i(Eu,{})]})}function Tu(){return i(te,{title:l("cube-limits"),children:[i("div",{class:"row",children:[i(De,{label:l("cube-most-turns"),zero:l("cube-usual"),least:1,most:Ci,...L(b.length)}),i(De,{label:l("cube-seconds"),zero:l("cube-no-limit"),least:1,most:zi,...L(b.time)}),i(it,{label:l("cube-memory"),placeholder:"256M",error:oo.errorIn("memory"),...L(b.memory)})]}),i("p",{class:"note",children:l("cube-limits-note")})]})}function Pu(){let t=e=>we(e,b.notation.value);return i(te,{title:l("cube-notation"),children:[i("p",{children:l("cube-notation-note",{plain:t("R"),back:t("R'"),half:t("R2")})}),i("dl",{class:"keys glossary",children:[...K,"R'","R2"].map(e=>i("div",{children:[i("dt",{children:i("b",{children:t(e)})}),i("dd",{children:Xr(e)})]},e))}),i("p",{children:l("cube-cycles-note",{corner:t("UFR")})})]})}var _e=({width:t},e)=>e%t,xe=({width:t},e)=>Math.floor(e/t);function Xe({width:t,height:e},n,o){return n>=0&&n<t&&o>=0&&o<e?o*t+n:void 0}var He=(t,e,[n,o])=>Xe(t,_e(t,e)+n,xe(t,e)+o);function ro(t){let e=String.fromCharCode(97+t%26);return t<26?e:ro(Math.floor(t/26)-1)+e}var kt=(t,e)=>`${ro(_e(t,e))}${t.height-xe(t,e)}`,ao=/^([a-z]{1,3})([1-9]\d{0,3})$/;function ae(t,e){let[,n,o]=ao.exec(e)??[];if(n===void 0)return;let r=Array.from(n).reduce((a,s)=>a*26+s.charCodeAt(0)-96,0)-1;return Xe(t,r,t.height-Number(o))}var la=(t,e,n)=>(e+t.height-n)%2===1,_t={ArrowRight:[1,0],ArrowUp:[0,-1],ArrowLeft:[-1,0],ArrowDown:[0,1]};function io(t,e,n){let o=r=>Array.from({length:t.width},(a,s)=>e(r*t.width+s));return Array.from({length:t.height},(r,a)=>`${o(a).join(n)}
`).join("")}var Ou={U:[1,0],R:[2,1],F:[1,1],D:[1,2],L:[0,1],B:[3,1]},Au=K.flatMap(t=>G(9).map(e=>[3*Ou[t][0]+e%3,3*Ou[t][1]+Math.floor(e/3)]));function Di(){let t=Rt();return i("fieldset",{class:"palette",onPointerUp:wi,children:[i("legend",{class:"unseen",children:l("cube-palette")}),K.map(e=>{let{name:n,fill:o,ink:r}=Zt[e],a=l("cube-colour",{colour:n});return i("label",{style:{background:o,color:r},title:l("cube-colour-key",{colour:a,key:e}),children:[i("input",{type:"radio",name:t,"aria-label":a,checked:eo.value===e,onChange:()=>eo.value=e}),i("span",{"aria-hidden":"true",children:Le.value.split(e).length-1})]},e)})]})}function Fu(t){let e=Gr(Le.value,b.labels.value,b.notation.value);return G(9).map(n=>{let o=9*K.indexOf(t)+n,{name:r,fill:a,ink:s}=No(Le.value,o),u=_u.value.has(o),c=n===4&&b.labels.value==="none",f=`${t}${n+1} ${l("cube-colour",{colour:r})}`;return{index:o,label:u?l("cube-faulty",{sticker:f}):f,text:u?"✕":c?we(t,b.notation.value):e[o],style:{backgroundColor:a,color:s},class:u?"faulty":Zr.value?.has(o)===!1?"dim":void 0}})}function Ef(t,e){if(t.ctrlKey||t.metaKey||t.altKey)return;let n=_t[t.key],o=K.find(a=>t.code===`Key${a}`),r=a=>document.getElementById(`sticker-${a}`)?.focus();if(n){let[a,s]=y(Au,e);r(Au.findIndex(([u,c])=>u===a+n[0]&&c===s+n[1]))}else if(o)eo.value=o,Ri(e),wt.value&&r(e+(e%9===3?2:1));else return;t.preventDefault()}function qi({faces:t}){let e=nt(0),n=t.includes(y(K,Math.floor(e.value/9)))?e.value:9*K.indexOf(t[0]);return t.map(o=>i("div",{class:`face face-${o}`,children:Fu(o).map(({index:r,label:a,text:s,...u})=>Mr("button",{...u,key:r%9,id:`sticker-${r}`,type:"button",tabIndex:r===n?0:-1,"aria-label":a,onFocus:()=>e.value=r,onClick:()=>Ri(r),onKeyDown:c=>Ef(c,r)},s))},t.length>1&&o))}function Ii(){return i("div",{class:"net",role:"group","aria-label":l("cube-net"),children:K.map(t=>i("button",{type:"button",class:`face face-${t}`,"aria-label":l("cube-paint-face",{face:t}),"aria-current":t===wt.value?.[0]||void 0,onClick:()=>Vo(t),children:Fu(t).map(({index:e,text:n,style:o,class:r})=>i("span",{style:o,class:r,children:n},e))},t))})}function Bi(){let t=!Ne.value&&!Kt.value;return i("div",{class:"unfolded",children:[t?i("div",{class:"net",role:"group","aria-label":l("cube-net"),children:i(qi,{faces:K})}):i(Ii,{}),t&&i(Di,{}),i("p",{class:"note",children:l(t?"cube-paint-net":"cube-paint-map")})]})}function Cf({face:t}){let e=Jl(t).map(n=>Zt[Bo(Le.value,n)].fill).join(" ");return i("div",{class:"framed",role:"group","aria-label":l("cube-paint-face",{face:t}),style:{borderColor:e},children:i(qi,{faces:[t]})})}function zf({place:t}){let{reply:e}=wn.value,n=t<yn.length?y(yn,t)[0]:Ti();return e?.solvable&&e.cycles!==""?i(_,{primary:!0,submit:!0,onClick:sa,children:l("cube-solve")}):i(_,{primary:!0,onClick:()=>Vo(n??"F"),children:l("cube-next-face")})}function Lu({front:t,top:e,children:n}){let o=b.face.value,{reply:r,failure:a}=wn.value,s=ke.value>0?{tone:"plain",text:l("cube-blanks",{count:ke.value})}:r?.solvable?{tone:"good",text:l("cube-complete")}:(r??a)&&{tone:"bad",text:l("cube-check-marks")};return i(P,{children:[i("div",{class:"caption",children:[i("b",{class:"big",children:[o,i("small",{children:["/",yn.length]})]}),i("p",{role:"status","aria-label":l("cube-how-to-hold"),children:Qr(Le.value,t,e)})]}),i("div",{class:"entry",children:[n,i(Cf,{face:t}),i(Di,{})]}),i(Ce,{name:l("cube-entry"),remark:s}),i("div",{class:"transport",children:[i(_,{icon:"back",label:l("cube-previous-face"),disabled:o===1,onClick:()=>b.face.value--}),i(_,{onClick:()=>b.face.value=0,children:l("cube-close-entry")}),i(zf,{place:o})]})]})}var Ni=200,qu=()=>b.wanted.value.trim()||(ke.value>0?void 0:jo(Ye.value)),so=new z("cube/find",()=>{let t=qu();if(t!==void 0)return{position:t,moves:b.allowed.value.trim()||void 0,ignore:b.ignored.value.trim()||void 0,metric:b.metric.value,all:b.all.value,memory:b.memory.value.trim()||void 0}});async function Du(){(b.wanted.value.trim()!==""||await na())&&await so.run()}function Rf(t){x(()=>{b.wanted.value=qu()??"",Ho(t)})}function Tf(){let t=so.reply.value;if(!t)return;if(t.reason!==void 0)return{tone:"bad",text:t.reason};if(t.length===0)return{tone:"good",text:l("cube-found-nothing-to-do")};let e=t.words.length,n=l(`cube-length-${t.metric}`,{turns:t.length??0}),o=b.all.value?l("cube-found-all",{count:e,length:n}):l("cube-found-one",{length:n}),r=e>Ni?` ${l("cube-found-listed",{count:Ni})}`:"";return{tone:"good",text:o+r}}function Iu(){let t=(e,n)=>i(it,{label:l(`cube-find-${e}`),placeholder:l(`cube-example-${e}`),error:so.errorIn(n),onEnter:Du,...L(b[e])});return i(te,{title:l("cube-finder"),children:[t("wanted","position"),i("div",{class:"row",children:[t("allowed","moves"),t("ignored","ignore")]}),i(ee,{label:l("cube-metric"),options:["htm","qtm","stm"].map(e=>[e,l(`cube-metric-${e}`)]),...L(b.metric)}),i("div",{class:"buttons",children:[i(_,{primary:!0,disabled:!so.ready.value,onClick:Du,children:l("cube-find")}),i(rt,{label:l("cube-every-word"),...L(b.all)})]}),i(V,{job:so,besides:["position","moves","ignore"]}),i(Ce,{name:l("cube-finder-status"),remark:Tf()}),i("ul",{class:"words","aria-label":l("cube-words"),children:so.reply.value?.words.slice(0,Ni).map((e,n)=>e&&i(oa,{name:String(n+1),word:e,onPlay:()=>Rf(e)},e))})]})}var Pf=8,Of=450,Af=3,ua=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),Bu=(t,e,n)=>({x:t.x+(e.x-t.x)*n,y:t.y+(e.y-t.y)*n});function lo(t,e){let n=new Map,o=s=>({x:s.offsetX,y:s.offsetY});function r(s,u){let{drag:c}=s;s.drag="look",typeof c=="object"&&Ke(s,()=>c.end?.(u))}function a(s,u){let[c,f]=[u.last,o(s)];if(!u.drag){if(ua(c,f)<Pf)return;let v=s.pointerType==="mouse"||s.timeStamp-u.began>Of;u.drag=(v?Ke(u,()=>e.stroke?.(c)):void 0)??"look"}u.last=f;let{drag:d}=u,g=[...n.values()].find(v=>v!==u);if(d!=="look"){let v=Math.ceil(ua(c,f)/Af);Ke(u,()=>{for(let m=1;m<=v;m++)d.move(Bu(c,f,m/v))})}else if(g){e.look?.((f.x-c.x)/2,(f.y-c.y)/2);let v=ua(f,g.last)/Math.max(1,ua(c,g.last));e.pinch?.(v,Bu(f,g.last,.5))}else e.look?.(f.x-c.x,f.y-c.y)}t.style.touchAction="none",t.addEventListener("pointerdown",s=>{if(s.button===0&&(t.setPointerCapture(s.pointerId),n.set(s.pointerId,{began:s.timeStamp,last:o(s)}),n.size>1))for(let u of n.values())r(u,!1)}),t.addEventListener("pointermove",s=>{let u=n.get(s.pointerId);u?a(s,u):s.pointerType==="mouse"&&e.hover?.(o(s))});for(let s of["pointerup","pointercancel","lostpointercapture"])t.addEventListener(s,u=>{let c=n.get(u.pointerId);n.delete(u.pointerId),c?.drag?r(c,s==="pointerup"):c&&s==="pointerup"&&e.tap?.(c.last)});t.addEventListener("pointerleave",()=>e.hover?.(void 0)),t.addEventListener("contextmenu",s=>n.size>0&&s.preventDefault())}import{CanvasTexture as Ff,DirectionalLight as Lf,HemisphereLight as Df,PerspectiveCamera as qf,Raycaster as If,Scene as Bf,SRGBColorSpace as Nf,Vector2 as Uf,WebGLRenderer as jf}from"./three.js";var uo=class extends Nn{scene=new Bf;camera=new qf(26,1,1,1e3);renderer=new jf({canvas:this.canvas,antialias:!0,alpha:!0});constructor(){super();let e=new Lf(16777215,1.25);e.position.set(-.5,1.1,1),this.camera.add(e,e.target),this.scene.add(this.camera,new Df(16777215,13684952,2.2)),this.canvas.addEventListener("webglcontextrestored",()=>this.size.value={...this.size.value})}draw(){let{width:e,height:n}=this.size.value,{density:o}=this;Un(this.canvas,e*o,n*o)&&this.renderer.setViewport(0,0,this.canvas.width,this.canvas.height),this.camera.aspect=e/n,this.camera.updateProjectionMatrix(),this.arrange(),this.renderer.render(this.scene,this.camera)}sight({x:e,y:n}){let{width:o,height:r}=this.size.value,a=new If;return a.setFromCamera(new Uf(2*e/o-1,1-2*n/r),this.camera),a.ray}};function Lt(t){return Object.assign(new Ff(t),{colorSpace:Nf,anisotropy:4})}import{Box3 as Jf,Group as Yf,Matrix4 as Zf,Mesh as ju,MeshLambertMaterial as Wu,PlaneGeometry as Xf,RoundedBoxGeometry as Qf,Vector2 as Hu,Vector3 as nn}from"./three.js";import{Group as Wf,Matrix4 as Hf,Mesh as Vf,MeshBasicMaterial as Gf,PlaneGeometry as Kf,Vector3 as Nu}from"./three.js";function Uu(t){let e=be(384,128),n=new Path2D(`M28 64H350M304 22l48 42-48 42${t===2?"M240 22l48 42-48 42":""}`);e.lineCap=e.lineJoin="round";for(let[o,r]of[["#ffffff",36],["#15171c",21]])e.strokeStyle=o,e.lineWidth=r,e.stroke(n);return new Gf({map:Lt(e.canvas),transparent:!0,depthWrite:!1})}var ca=class extends Wf{paints=[Uu(1),Uu(2)];sides=[0,1,2,3].map(()=>new Vf(new Kf(2.55,.85),this.paints[0]));constructor(){super();for(let e of this.sides)e.renderOrder=1;this.add(...this.sides)}show(e,n){if(this.visible=e!==void 0,!e)return;let o=new Nu().setComponent(e.axis,1),r=e.layers.reduce((a,s)=>a+s,0)/e.layers.length;this.sides.forEach((a,s)=>{let u=new Nu().setComponent((e.axis+1)%3,1).applyAxisAngle(o,s*Math.PI/2),c=o.clone().cross(u).multiplyScalar(Math.sign(e.quarters));a.setRotationFromMatrix(new Hf().makeBasis(c,u.clone().cross(c),u)),a.position.copy(u).multiplyScalar(1.53).addScaledVector(o,r),a.material=this.paints[Math.abs(e.quarters)===2?1:0]}),this.setRotationFromAxisAngle(o,n)}};var kn=Math.PI/2,Vu={around:.6,above:.5},em={F:{around:.3,above:.42},R:{around:kn+.3,above:.42},B:{around:2*kn+.3,above:.42},L:{around:3*kn+.3,above:.42},U:{around:0,above:kn+.42},D:{around:0,above:.42-kn}},tm=.35,nm=.2,om=new Jf(new nn().setScalar(-1.5),new nn().setScalar(1.5)),rm="#15171c",Gu=[0,1,2],Ui=t=>new nn().setComponent(t,1),Ku=new Map;function am({fill:t,ink:e},n){let o=fe(58),r=`${t} ${n} ${o}`,a=Ku.get(r);if(!a){let s=be(128,128);s.fillStyle=t,s.roundRect(2,2,124,124,18),s.fill(),s.fillStyle=e,s.font=o,ye(s,n,64,64,58),a=Lt(s.canvas),Ku.set(r,a)}return a}var pa=class extends uo{pieces=[];paints=vt.map(()=>new Wu({transparent:!0}));eye=S(Vu);held=S();arrows=new ca;constructor(){super(),this.build(),this.scene.add(this.arrows),this.canvas.style.cursor="grab",lo(this.canvas,{stroke:e=>this.grasp(e),look:(e,n)=>this.look(e/130,n/130)}),this.canvas.addEventListener("dblclick",()=>this.goHome()),O(()=>{en(b.solution),this.goHome()})}goHome(){this.eye.value=wt.value?em[wt.value[0]]:Vu}build(){let[e,n]=[new Qf(1,1,1,3,.08),new Wu({color:rm})],o=new Xf(.87,.87);for(let r of Gn.filter((a,s)=>a[0]===s)){let a=new nn(...y(vt,y(r,0)).piece),s=new ju(e,n);s.position.copy(a);let u=new Yf().add(s);for(let c of r){let{normal:f,across:d,down:g}=y(vt,c),v=new ju(o,y(this.paints,c)),m=new nn(...f);v.setRotationFromMatrix(new Zf().makeBasis(new nn(...d),new nn(...g).negate(),m)),v.position.copy(a).addScaledVector(m,.505),u.add(v)}this.pieces.push({place:a,group:u}),this.scene.add(u)}}arrange(){let e=Gr(Le.value,b.labels.value,b.notation.value);this.paints.forEach((f,d)=>{f.map=am(No(Le.value,d),y(e,d)),f.color.setScalar(Zr.value?.has(d)===!1?nm:1)});let n=Yr.value,o=Qn(J.position.value%1),r=this.held.value??(n===void 0?void 0:Kn(n)),a=(r?.quarters??0)*kn*(this.held.value?1:o);for(let{place:f,group:d}of this.pieces){let g=r?.axis??0;d.setRotationFromAxisAngle(Ui(g),r?.layers.includes(f.getComponent(g))?a:0)}this.arrows.show(this.held.value||wt.value?void 0:r,a);let{around:s,above:u}=this.eye.value,c=Math.max(12.4,12/this.camera.aspect);this.camera.position.setFromSphericalCoords(c,kn-u,s),this.camera.up.setFromSphericalCoords(1,-u,s),this.camera.lookAt(0,0,0)}press(e){let n=_t[e];return n?this.look(n[0]*.26,n[1]*.26):e==="Home"&&this.goHome(),n!==void 0||e==="Home"}look(e,n){let{around:o,above:r}=this.eye.value;this.eye.value={around:o-e,above:mt(r+n,-2,2)}}onScreen(e){let{x:n,y:o}=e.clone().project(this.camera);return new Hu(n*this.size.value.width/2,-o*this.size.value.height/2)}grips(e){let n=this.sight(e).intersectBox(om,new nn);if(!n)return[];let o=Gu.reduce((a,s)=>Math.abs(n.getComponent(s))>Math.abs(n.getComponent(a))?s:a),r=Ui(o).multiplyScalar(Math.sign(n.getComponent(o)));return Gu.filter(a=>a!==o).map(a=>({axis:a,layer:mt(Math.round(n.getComponent(a)),-1,1),pull:this.onScreen(n.clone().addScaledVector(Ui(a).cross(r),2.2)).sub(this.onScreen(n))}))}grasp(e){let n=wt.value?[]:this.grips(e);if(n.length===0)return;J.seek(b.step.value);let o;return{move:r=>{let a=new Hu(r.x-e.x,r.y-e.y),s=({pull:c})=>Math.abs(a.dot(c))/c.length();o??=n.reduce((c,f)=>s(f)>s(c)?f:c);let u=mt(a.dot(o.pull)/o.pull.lengthSq(),-2,2);this.held.value={axis:o.axis,layers:[o.layer],quarters:u}},end:r=>this.letGo(r)}}letGo(e){let n=this.held.value;if(this.held.value=void 0,!e||!n||Math.abs(n.quarters)<tm)return;let o=Math.max(1,Math.round(Math.abs(n.quarters))),r=Xl(n.axis,y(n.layers,0),o*Math.sign(n.quarters)),a=n.quarters/Kn(r).quarters;Wo(r,a<0?1:Math.min(1,a))}};var Ju=Jt(()=>new pa),im=new z("page/cube.svg",()=>ke.value>0?void 0:{position:Yn(Ze(b.step.value)),notation:b.notation.value,numbers:b.labels.value==="numbers",brief:!0});function sm(t){let e=[...K,"M","E","S","x","y","z"].find(n=>t.code===`Key${n.toUpperCase()}`);return e===void 0||t.ctrlKey||t.metaKey?!1:(Wo(t.shiftKey?`${e}'`:e),!0)}function Yu(){return gt(sm),i("div",{class:"pad",role:"group","aria-label":l("cube-turns"),children:K.flatMap(t=>[t,`${t}'`]).map(t=>i(_,{onClick:()=>Wo(t),children:we(t,b.notation.value)},t))})}function Zu(){return i(P,{children:[i(ee,{label:l("cube-labels"),unlabelled:!0,options:["none","numbers","letters"].map(t=>[t,l(`cube-labels-${t}`)]),...L(b.labels)}),i(ee,{label:l("cube-letters"),unlabelled:!0,options:["latin","russian"].map(t=>[t,l(`cube-letters-${t}`)]),...L(b.notation)})]})}var ji=()=>i(Hn,{surface:Ju(),label:l("cube-in-3d")});function lm(){return i(P,{children:[Ne.value?i(ji,{}):i("div",{class:"pair",children:[i(ji,{}),i(Bi,{})]}),i(vu,{}),!Ne.value&&i(Li,{}),!Ne.value&&i(Yu,{}),i(Wn,{player:J,noun:l("cube-move"),speeds:fu})]})}function um(){return i(me,{title:l("cube-by-hand"),children:[i(Yu,{}),i(Li,{}),i(Bi,{}),i("div",{class:"toolbar",children:i(Zu,{})})]})}function cm(){let t=wt.value;if(t){let n=i(Lu,{front:t[0],top:t[1],children:i(ji,{})});return i(At,{label:l("cube-stage"),stage:n,tall:!0,children:i(me,{title:l("cube-your-cube"),children:[i(Fi,{}),i("p",{class:"note",children:l("cube-entry-note")}),i("div",{class:"unfolded",children:i(Ii,{})})]})},"entry")}let e=[["U R F D L B",l("cube-key-face")],["M E S",l("cube-key-slice")],["X Y Z",l("cube-key-whole")],["← ↑ → ↓",l("cube-key-look")],["U R F D L B",l("cube-key-paint")]];return i(At,{label:l("cube-stage"),stage:i(lm,{}),tools:!Ne.value&&i(Zu,{}),children:[i(zu,{}),i(Ru,{}),Ne.value&&i(um,{}),i(Pu,{}),i(Tu,{}),i($u,{}),i(Mu,{}),i(Iu,{}),i(Ot,{sheets:[{caption:l("cube-sheet"),name:"cube",job:im}],surface:Ju()}),i(In,{keys:e})]})}var Xu={name:"cube",history:gn,View:cm};var pm=1024,Qu=/^([a-z]{1,3}\d{1,4}-\d{1,4}(,(?!$)|$))*$/,Ko=t=>t.toSorted(([,e],[,n])=>e-n).map(([e,n])=>`${e}-${n}`).join(",");function ec(t,e){let n=t.width*t.height;if(n>pm)return[];let o=r=>{let[a="",s]=r.split("-"),[u,c]=[ae(t,a),Number(s)];return u!==void 0&&!t.holes.has(u)&&c>=1&&c<=n-t.holes.size?{square:u,step:c}:[]};return[...new Set(e.split(","))].flatMap(o).sort((r,a)=>r.step-a.step)}function tc(t,e,n){let o=c=>y(t.numbers,c.square),[r]=n.filter(c=>o(c)!==c.step).map(c=>({clue:c,when:Math.min(c.step,o(c)||1/0)})).sort((c,f)=>c.when-f.when);if(r&&r.when<=e+1)return{clue:r.clue,how:r.when<r.clue.step?"early":"missed"};let a=n.find(c=>c.step>e+1);if(!a)return;let s=new Set(n.map(c=>c.square).filter(c=>c!==a.square)),u=new Set([y(t.squares,e)]);for(let c=e+1;c<a.step;c++){let f=[...u].flatMap(d=>t.onward(d,e));u=new Set(f.filter(d=>!s.has(d)))}return u.has(a.square)?void 0:{clue:a,how:"far"}}var on=[[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2],[1,2],[2,1]],Jo=class{constructor(e,n,o){this.board=e;let r=new Int32Array(o.length+1);this.numbers=new Int32Array(e.width*e.height);let a=0;for(let s=n;s!==void 0;a++)r[a]=s,this.numbers[s]=a+1,s=a<o.length?this.leap(s,o.charCodeAt(a)-48,a):void 0;this.squares=r.subarray(0,a)}board;squares;numbers;get leaps(){return this.squares.length-1}get last(){return y(this.squares,this.leaps)}get closes(){return this.onward(this.last,-1).includes(y(this.squares,0))}place(e){let n=this.squares[Math.floor(e)]??this.last,o=this.squares[Math.ceil(e)]??n,r=a=>a(this.board,n)+.5+(a(this.board,o)-a(this.board,n))*Qn(e%1);return{x:r(_e),y:r(xe)}}visited(e,n){let o=y(this.numbers,e);return o>0&&o<=n+1}leap(e,n,o){let r=He(this.board,e,y(on,n));return r===void 0||this.board.holes.has(r)||this.visited(r,o)?void 0:r}onward(e,n){return on.flatMap((o,r)=>this.leap(e,r,n)??[])}};var Yo=2e3,Xo=200,da=[1,2,4,8,16,60,250,2e3,25e3,1e5],nc=["walk","start","end","holes"],Wi=["order","roth","pohl","chance"],Hi=["none","half","quarter"],Vi=/^(?:([0-7])(?!.*\1)){8}$/,oc={width:j(8,1,Yo),height:j(8,1,Yo),start:D("a1",ao),end:D(),holes:D(),closed:he(),method:Ue("auto","warnsdorff"),symmetry:Ue(...Hi),ties:Ue(...Wi),order:D("01234567",Vi),survey:he(),clues:D("",Qu),placed:he(),revealed:W(he()),pasted:W(D()),uniform:he(),seed:j(0,0,999999999),run:he(),walk:D("",/^[0-7]*$/),step:ce(j(0,0,Yo**2)),speed:ce(j(8,1,1e6)),cell:ce(du(0,0,Xo)),centre:ce(D("",/^(\d{1,4}(\.\d+)?,\d{1,4}(\.\d+)?)?$/)),numbers:he(!0),line:he(!0),access:he(),warn:he(!0),horse:W(D()),light:W(D()),dark:W(D())},p=Xt(oc),Dt=new bt(oc,fm),rn=new yt(Dt),R=new Qt(p.step,p.speed),Gi=S("walk"),rc=h(()=>p.holes.value.split(",").filter(Boolean)),E=h(()=>{let t={width:p.width.value,height:p.height.value};return{...t,holes:new Set(rc.value.flatMap(e=>ae(t,e)??[]))}}),qe=h(()=>E.value.width*E.value.height-E.value.holes.size),xt=h(()=>ae(E.value,p.start.value)??0),Ve=h(()=>ae(E.value,p.end.value)),ne=t=>kt(E.value,t),St=h(()=>ec(E.value,p.clues.value)),N=h(()=>St.value.length>0),Zo=h(()=>St.value.find(t=>t.step===1)?.square),Te=h(()=>N.value?"walk":Gi.value),qt=h(()=>{let{width:t,height:e,holes:n}=E.value;return n.size===0?{board:`${t}x${e}`}:{map:io(E.value,o=>n.has(o)?"#":".","")}}),Qo=h(()=>({...qt.value,clues:St.value.map(({square:t,step:e})=>`${ne(t)}=${e}`).join(" ")})),Qe=h(()=>({...N.value?Qo.value:qt.value,start:p.start.value,end:p.end.value||void 0,closed:p.closed.value})),Ki=h(()=>({ties:p.ties.value==="order"?p.order.value:p.ties.value,seed:p.ties.value==="chance"?p.seed.value:void 0})),Ji=h(()=>{let t=p.symmetry.value;return p.closed.value&&p.method.value==="auto"&&!p.uniform.value&&t!=="none"?t:void 0});function Yi(){let[t,e]=[p.method.value,p.seed.value];return p.uniform.value?{...Qe.value,uniform:!0,seed:e}:t==="warnsdorff"?{...Qe.value,method:t,...Ki.value}:{...Qe.value,symmetry:Ji.value,seed:e>0?e:void 0}}var Re=new z("page/tour",()=>p.run.value?Yi():void 0,{when:()=>Dt.shown.value}),Pe=new z("knight/tour",()=>N.value?Qo.value:void 0,{when:()=>Dt.shown.value}),Zi=h(()=>(p.revealed.value?Pe.reply.value?.path:void 0)?.flatMap(e=>ae(E.value,e)??[])),Z=h(()=>N.value&&Zo.value===void 0&&!p.placed.value&&!Zi.value),ac=h(()=>p.run.value||p.revealed.value),Xi=h(()=>{let t=Zi.value;if(!t)return Re.reply.value&&(Re.reply.value.moves??"");let e=(n,o)=>on.findIndex(r=>He(E.value,y(t,o),r)===n);return t.slice(1).map(e).join("")}),$t=h(()=>ac.value?Xi.value??"":p.walk.value),A=h(()=>new Jo(E.value,Zi.value?.[0]??xt.value,$t.value)),U=h(()=>Math.min(p.step.value,A.value.leaps)),Se=h(()=>y(A.value.squares,U.value)),fa=h(()=>{let{leaps:t,last:e,closes:n}=A.value;return t+1===qe.value&&(Ve.value??e)===e&&(n||!p.closed.value)});O(()=>{Xi.value!==void 0&&se(()=>R.load(A.value.leaps,p.step.value))});function _n(t,e){x(()=>{p.run.value=p.uniform.value=!1,p.walk.value=t,R.load(t.length,e)})}function Qi(t){p.holes.value=[...t].sort((e,n)=>e-n).map(ne).join(",")}function dm(){let t=p.clues.value.split(",").filter(Boolean).length;return p.clues.value=Ko(St.value.map(({square:e,step:n})=>[ne(e),n])),N.value?(p.closed.value=p.run.value=!1,p.end.value="",Zo.value!==void 0?p.start.value=ne(Zo.value):p.walk.value!==""&&(p.placed.value=!0)):p.placed.value=p.revealed.value=!1,St.value.length===t}function er(){let t=dm()?[]:["clues"];ae(E.value,p.start.value)===void 0&&(p.start.value="a1",t.push("start")),p.end.value!==""&&Ve.value===void 0&&(p.end.value="",t.push("end"));let e=[...E.value.holes].filter(r=>r!==xt.value&&r!==Ve.value);e.length<rc.value.length&&t.push("holes"),Qi(e);let n=p.revealed.value?new Jo(E.value,xt.value,p.walk.value):A.value,o=p.run.value?0:n.leaps;return o<p.walk.value.length&&t.push("walk"),p.walk.value=p.walk.value.slice(0,o),t}function fm(){let[t,e]=[er(),p.step.value];return R.load(A.value.leaps,e),ac.value&&Xi.value===void 0&&(p.step.value=e),t}var Oe=24,mm=16;function hm(){let[t,e]=p.centre.value.split(",").map(Number);if(t!==void 0&&e!==void 0)return{x:t,y:E.value.height-e};let n=R.playing.value&&p.speed.value>mm;return A.value.place(n?R.position.peek():R.position.value)}function tr(){x(()=>{p.cell.value=0,p.centre.value=""})}var ma=class{constructor(e){this.size=e}size;fitted=h(()=>{let[{width:e,height:n},o]=[this.size.value,E.value],r=Math.min((e-2*Oe)/o.width,(n-Oe-4)/o.height,140);return r>=12?Math.floor(r):Math.max(r,.05)});zoomed=h(()=>p.cell.value>this.fitted.value);frame=h(()=>{let{width:e,height:n}=this.size.value,o=p.cell.value||this.fitted.value,{x:r,y:a}=hm(),s=(u,c,f)=>c*o<=u?(u-c*o)/2:mt(u/2-f*o,u-c*o,0);return{width:e,height:n,cell:o,left:Math.round(Oe+s(e-2*Oe,E.value.width,r)),top:Math.round(4+s(n-Oe-4,E.value.height,a))}});squareUnder({x:e,y:n}){let{left:o,top:r,cell:a,width:s,height:u}=this.frame.value;if(!(e<Oe||e>s-Oe||n<0||n>u-Oe))return Xe(E.value,Math.floor((e-o)/a),Math.floor((n-r)/a))}pan(e,n){let{left:o,top:r,cell:a}=this.frame.value;this.zoomed.value&&this.put(o+e,r+n,a)}zoom(e,n=this.size.value.width/2,o=this.size.value.height/2){let r=this.frame.value,a=mt(r.cell*e,Math.min(r.cell,this.fitted.value),Xo),s=a/r.cell;x(()=>{p.cell.value=Number(a.toPrecision(4)),this.put(n-(n-r.left)*s,o-(o-r.top)*s,p.cell.value),a===this.fitted.value&&tr()})}reveal(e){let{left:n,top:o,cell:r,width:a,height:s}=this.frame.value,[u,c]=[_e(E.value,e)+.5,xe(E.value,e)+.5],f=(d,g)=>{let v=Math.min(Oe+2.5*r,g/2);return mt(d,v,g-v)-d};this.pan(f(n+u*r,a),f(o+c*r,s))}put(e,n,o){let[{width:r,height:a},s]=[this.size.value,E.value],u=mt((r/2-e)/o,0,s.width),c=mt(((a-Oe+4)/2-n)/o,0,s.height);p.centre.value=[u,s.height-c].map(f=>Number(f.toFixed(3))).join(",")}};var gm=3,ha={tour:S(),deadEnd:S()},ic=t=>t&&t.rules===Qe.value?t.codes:void 0,ts=h(()=>$t.value.slice(0,U.value)),ga=h(()=>U.value+1===qe.value),ba=h(()=>{if(fa.value&&!N.value)return $t.value;let t=ic(ha.tour.value);return t?.startsWith(ts.value)?t:void 0}),nr=h(()=>{let t=ic(ha.deadEnd.value);return t!==void 0&&ts.value.startsWith(t)}),ns=S(),Mt=h(()=>{let t=ns.value;return t?.trail===A.value&&t.step===U.value&&t.rules===Qe.value&&t.unplaced===Z.value}),es=h(()=>N.value?Mt.value&&!Z.value&&!p.revealed.value:Mt.value||!p.run.value&&U.value>0&&(p.warn.value||ga.value));function os(t){let e=Array.from(A.value.squares.subarray(0,t+1),ne).join(" ");return{...Qe.value,path:t>0?e:void 0}}var st=new z("page/tour",()=>R.playing.value||!es.value||ba.value!==void 0?void 0:{...os(U.value),time:Mt.value?void 0:gm},{when:()=>Dt.shown.value});O(()=>{let{status:t,moves:e=""}=st.reply.value??{};se(()=>{t==="solved"&&(ha.tour.value={rules:Qe.value,codes:e}),t==="impossible"&&!nr.value&&(ha.deadEnd.value={rules:Qe.value,codes:ts.value})})});async function or(){return R.pause(),ns.value={trail:A.value,rules:Qe.value,step:U.value,unplaced:Z.value},await st.answer(),Mt.value?ba.value:void 0}async function sc(){let t=await or();t===void 0||ga.value||(t!==$t.value&&_n(t,U.value),ns.value=void 0,R.play())}var va=h(()=>{let t=Mt.value?ba.value?.[U.value]:void 0;return t===void 0?void 0:A.value.leap(Se.value,Number(t),U.value)}),an=()=>l("knight-visited",{count:U.value+1,all:qe.value}),rr=h(()=>{if(R.playing.value)return;let[t,e]=[st.reply.value,st.failure.value],n=(...r)=>r.filter(Boolean).join(" ");if(es.value&&nr.value){let r=t?.status==="impossible"?t.reason:void 0;return{tone:"bad",text:n(U.value>0?l("knight-dead-end"):void 0,r)}}if(va.value!==void 0)return{tone:"good",text:l("knight-hint-square",{square:ne(va.value)})};if(es.value&&ba.value!==void 0)return ga.value?{tone:"good",text:l("knight-whole-tour")}:{tone:"plain",text:n(an(),l("knight-possible"))};let o=t?.reason??e?.reason;if(o!==void 0)return{tone:"plain",text:n(an(),l("knight-unknown"),o)};if(st.slow.value)return{tone:"plain",text:n(an(),l("knight-searching"))};if(!(p.run.value||U.value===0||ga.value))return A.value.onward(Se.value,U.value).length===0?{tone:"bad",text:n(an(),l("knight-no-leap"))}:void 0});var ar=h(()=>N.value&&!Z.value?tc(A.value,U.value,St.value):void 0),ir=h(()=>Z.value?Mt.value?ae(E.value,Pe.reply.value?.path?.[0]??""):void 0:va.value),uc=()=>Promise.all([Pe.answer(),or()]);function sr(){x(()=>{p.placed.value=p.revealed.value=!1,_n("",0)})}function cc(){x(()=>{sr(),p.clues.value=""})}function pc(t){x(()=>{p.revealed.value=t,R.load(A.value.leaps,A.value.leaps),t&&(p.step.value=qe.value-1)}),t&&Pe.answer()}function vm(){let{unique:t,path:e}=Pe.reply.value??{};if(!(!t||!e))return A.value.squares.findIndex((n,o)=>ne(n)!==y(e,o))+1}function lc(){let[t,e]=[Pe.reply.value,Pe.failure.value];if(t?.path)return{tone:"plain",text:l("knight-solution-shown")};let n=t?.reason??e?.reason;return n===void 0?{tone:"plain",text:l("knight-searching")}:{tone:"bad",text:n}}var dc=h(()=>{if(p.revealed.value||Pe.reply.value?.status==="impossible")return lc();if(Z.value)return ir.value===void 0?Mt.value?lc():void 0:{tone:"good",text:l("knight-hint-start",{square:ne(ir.value)})};let t=Mt.value&&nr.value?vm():void 0;if(t===1)return{tone:"bad",text:l("knight-wrong-start")};if(t!==void 0)return{tone:"bad",text:l("knight-wrong-step",{wrong:t,right:t-1})};if(ar.value){let{clue:o,how:r}=ar.value;return{tone:"bad",text:l(`knight-breach-${r}`,{square:ne(o.square),step:o.step})}}if(U.value+1===qe.value)return{tone:"good",text:l("knight-puzzle-solved")};if(Mt.value&&nr.value)return{tone:"bad",text:l("knight-dead-end")};if(rr.value||U.value===0)return rr.value;let e=St.value.find(o=>o.step>U.value+1),n=e&&l("knight-next-clue",{square:ne(e.square),step:e.step});return{tone:"plain",text:`${an()} ${n??""}`.trim()}});var co=()=>_n("",0);function et(t){x(()=>{let e=p.start.value;p.run.value&&co(),t(),er(),p.start.value===e?R.load(A.value.leaps,U.value):(co(),xt.value===Ve.value&&(p.end.value=""))})}function fc(t,e){e!==p[t].value&&et(()=>{p[t].value=e;let n=p.width.value*p.height.value;p.speed.value=da.find(o=>o>=8&&o*45>=n)??8})}function mc(t){et(()=>{p.closed.value=t,t&&(p.end.value="")})}function xn(t){t!==xt.value&&et(()=>p.start.value=ne(t))}function lr(t){return t===xt.value?!1:(t===Ve.value||et(()=>{p.end.value=t===void 0?"":ne(t),t!==void 0&&(p.closed.value=!1)}),!0)}function rs(t,e){let{holes:n}=E.value,o=t.filter(a=>a!==xt.value&&a!==Ve.value),r=new Set(o.filter(a=>n.has(a)!==e));r.size>0&&et(()=>Qi(e?[...n,...r]:[...n].filter(a=>!r.has(a)))),e&&o.length<t.length&&rn.say(()=>l("knight-no-hole"))}function as(t){let e=U.value,n=on.findIndex((r,a)=>A.value.leap(Se.value,a,e)===t),o=$t.value[e]===String(n);return n<0||Z.value||p.revealed.value&&!o?!1:(x(()=>{o?R.seek(e):_n($t.value.slice(0,e)+String(n),e),R.forward()}),!0)}var is=t=>N.value&&!p.revealed.value&&Zo.value===void 0&&U.value===0&&!E.value.holes.has(t);function ya(t){if(t===Se.value&&!Z.value||as(t))return;if(is(t)){x(()=>{xn(t),p.placed.value=!0});return}let e={square:ne(t),from:ne(Se.value)},o=A.value.visited(t,U.value)?"visited":E.value.holes.has(t)?"hole":"far";rn.say(()=>l(`knight-refused-${p.revealed.value?"revealed":o}`,e))}async function po(t=p.seed.value,e=!1){x(()=>{co(),p.seed.value=t,p.uniform.value=e,p.run.value=!0}),await Re.answer()&&(R.load(A.value.leaps),R.play())}var hc=()=>1+Math.floor(Math.random()*999999),gc=()=>po(hc()),vc=()=>po(hc(),!0),bc=h(()=>{let{status:t,moves:e}=Re.reply.value??{};return t!=="solved"&&e!==void 0&&R.done.value===A.value.leaps}),yc=h(()=>{if(!p.run.value)return;let[t,e]=[Re.reply.value,Re.failure.value];if(Re.slow.value||!(t??e))return{tone:"plain",text:l("knight-searching")};if(t?.status==="solved"){let n=Ji.value??(t.closed?"closed":"open"),o=p.uniform.value?` ${l("knight-drawn-evenly")}`:"";return{tone:"good",text:l(`knight-found-${n}`)+o}}if(!(U.value<A.value.leaps))return{tone:"bad",text:t?.reason??e?.reason??""}});var ss=h(()=>!p.closed.value&&p.end.value===""),wa=new z("knight/survey",()=>p.survey.value&&p.method.value==="warnsdorff"&&ss.value&&!N.value?{...qt.value,...Ki.value}:void 0,{when:()=>Dt.shown.value}),It=h(()=>{let t=wa.reply.value?.boards[0]?.squares??[];return new Set(t.flatMap(e=>ae(E.value,e)??[]))});function ls(t){return x(()=>(xn(t),po()))}async function wc(){let t=[...It.value],e=t[(t.indexOf(xt.value)+1)%t.length];e!==void 0&&await ls(e)}function bm(){return N.value?l(Z.value?"knight-advice-place":"knight-advice-puzzle"):It.value.size>0&&Te.value==="walk"?l("knight-advice-stuck"):l(`knight-advice-${Te.value}`,{pointer:Kt.value?"finger":"mouse"})}function ym(){let t=U.value;if(t===0)return;let[e,n]=[ne(y(A.value.squares,t-1)),ne(Se.value)],o=l(`knight-way-${y($t.value,t-1)}`);return N.value?l("knight-step-told",{number:t+1,from:e,to:n,way:o}):l("knight-leap-told",{number:t,from:e,to:n,way:o})}function kc(){let t=R.playing.value,e=p.run.value||A.value.leaps>0,n=N.value?dc.value:rr.value??yc.value??(e?{tone:"plain",text:an()}:void 0),o=!n||Te.value!=="walk"&&!t,r=n?.tone==="bad"?void 0:o?bm():ym(),a=rn.text.value??r;return i("div",{class:`status telling ${n?.tone??"plain"}`,role:"status","aria-label":l("knight-tour"),"aria-live":t?"off":"polite",children:[a!==void 0&&i("p",{class:rn.text.value?"heading refused":"heading",children:[a," "]}),n&&i("p",{children:[n.tone!=="plain"&&i(Ee,{name:n.tone}),n.text]})]})}function ur({label:t,board:e,value:n,onChange:o,onEmpty:r,error:a}){async function s(c){if(r&&["",l("any-square")].includes(c.trim().toLowerCase())){r();return}let f=Ge.value,d=await hn(Gt("page/square",{square:c}));if(Ge.value!==f)return;if("failure"in d)return d.failure;let[[g,v],m]=[d.reply,e()],C=Xe(m,g,m.height-1-v);return C===void 0?l("off-board",{last:kt(m,m.width-1)}):o(C)}let u=r&&l("any-square");return i(bn,{label:t,value:n,accept:s,error:a,placeholder:u})}var _c="knight pictures",wm=12e5;function km(){try{return Object.entries(JSON.parse(dt(_c)??"{}"))}catch{return[]}}var ka=new Map(km());function xc(t,e){let n=`p${crypto.getRandomValues(new Uint32Array(2)).join("")}`;ka=new Map([[n,t.toDataURL("image/webp",.9).replace(/^.*,/,"")],...ka]);let o=s=>s===n||e.includes(s)?0:1,r=wm,a=[...ka].sort(([s],[u])=>o(s)-o(u)).filter(([,s])=>(r-=s.length)>=0);return ft(_c,JSON.stringify(Object.fromEntries(a))),n}async function Sc(t){let e=ka.get(t);if(e===void 0)throw new Error(`there is no picture ${t}`);return Do(new Blob([Uint8Array.from(atob(e),n=>n.charCodeAt(0))]))}var $c=20,Sn=400,cr=class{constructor(e,n){this.key=e;this.fills=n;O(()=>{this.refused.value=void 0,e.value!==""&&this.decode(e.value)})}key;fills;pixels=h(()=>this.shown.value?.image);error=h(()=>{let[e,n]=[this.refused.value,this.shown.value];return e?l(`knight-picture-${e.why}`,{file:e.file,most:$c}):n&&!n.image?l("knight-picture-lost"):void 0});refused=S();decoded=S();shown=h(()=>this.decoded.value?.key===this.key.value?this.decoded.value:void 0);async load(e){if(e.size>$c<<20){this.refused.value={file:e.name,why:"large"};return}try{let n=await Do(e),[o,r]=[n.naturalWidth||Sn,n.naturalHeight||Sn],a=Sn/(this.fills?Math.min(o,r):Math.max(o,r)),s=be(Sn,Sn);s.imageSmoothingQuality="high",s.drawImage(n,(Sn-o*a)/2,(Sn-r*a)/2,o*a,r*a),this.key.value=xc(s.canvas,Object.values(lt).map(({key:u})=>u.value))}catch{this.refused.value={file:e.name,why:"unread"}}}async decode(e){let n=await Sc(e).catch(()=>{});e===this.key.value&&(this.decoded.value={key:e,image:n})}},lt={horse:new cr(p.horse,!1),light:new cr(p.light,!0),dark:new cr(p.dark,!0)};function _m(t){let e=t.normalize("NFKC").replace(/[\s,]/g,"");if(!Vi.test(e))return l("knight-bad-order");e!==p.order.value&&et(()=>p.order.value=e)}function xm(){if(p.survey.value&&!ss.value)return{tone:"plain",text:l("knight-survey-open")};let t=wa.reply.value;if(!t)return;let{status:e,reason:n="",stuck:o,starts:r}=t;return e!=="ok"?{tone:"bad",text:n}:{tone:"plain",text:r>0?l("knight-surveyed",{stuck:o,starts:r}):l("knight-no-starts")}}function Mc(){let t=p.ties.value;return i(P,{children:[i("p",{class:"note",children:l("knight-about-rule")}),i(ee,{label:l("knight-ties"),value:t,options:Wi.map(e=>[e,l(`knight-ties-${e}`)]),onChange:e=>et(()=>p.ties.value=e)}),t==="order"&&i(bn,{label:l("knight-order"),value:p.order.value,accept:_m}),i("p",{class:"note",children:l(`knight-about-${t}`)}),i(rt,{label:l("knight-survey"),...L(p.survey)}),i(V,{job:wa,retry:!0}),i(Ce,{name:l("knight-stuck-starts"),remark:xm()}),It.value.size>0&&i(_,{submit:!0,onClick:wc,children:l("knight-next-stuck")})]})}function Ec(){let t=p.method.value==="warnsdorff";return i(me,{title:l("knight-tour"),children:[i("div",{class:"buttons",children:[i(_,{primary:!0,submit:!0,icon:"play",onClick:()=>po(),children:l("knight-run")}),i(_,{submit:!0,icon:"shuffle",disabled:t&&p.ties.value!=="chance",onClick:gc,children:l("knight-another")}),i(_,{onClick:co,children:l("knight-clear")})]}),i(V,{job:Re,besides:["start","end"]}),i("div",{class:"choices",children:[i(ee,{label:l("knight-kind"),value:p.closed.value,options:[[!1,l("knight-open")],[!0,l("knight-closed")]],onChange:mc}),i(ee,{label:l("knight-method"),value:p.method.value,options:["auto","warnsdorff"].map(e=>[e,l(`knight-method-${e}`)]),onChange:e=>et(()=>p.method.value=e)})]}),t&&i(Mc,{}),!t&&p.closed.value&&i(ee,{label:l("knight-symmetry"),value:p.symmetry.value,options:Hi.map(e=>[e,l(`knight-symmetry-${e}`)]),onChange:e=>et(()=>p.symmetry.value=e)})]})}function Cc(){let t=E.value.holes.size;return i(me,{title:l("knight-board"),children:[i("div",{class:"row",children:[["width","height"].map(e=>i(De,{label:l(`knight-${e}`),value:p[e].value,least:1,most:Yo,onChange:n=>fc(e,n)},e)),i(De,{label:l("knight-cell"),zero:l("knight-cell-fit"),least:1,most:Xo,value:Math.ceil(p.cell.value),onChange:e=>p.cell.value=e})]}),i("div",{class:"row",children:[i(ur,{label:l("knight-start"),board:()=>E.value,value:p.start.value,error:Re.errorIn("start"),onChange:e=>{xn(e)}}),i(ur,{label:l("knight-end"),board:()=>E.value,value:p.end.value,error:Re.errorIn("end"),onEmpty:()=>lr(void 0),onChange:e=>lr(e)?void 0:l("knight-end-on-start")})]}),t>0&&i("div",{class:"line",children:[i("span",{children:l("knight-hole-count",{count:t})}),i(_,{onClick:()=>et(()=>p.holes.value=""),children:l("knight-fill")})]})]})}function zc(){return i(me,{title:l("knight-your-walk"),children:[i("div",{class:"buttons",children:[i(_,{submit:!0,icon:"hint",onClick:or,children:l("knight-hint")}),i(_,{submit:!0,onClick:sc,children:l("knight-finish")})]}),i(V,{job:st,retry:!0}),i("div",{class:"switches",children:["numbers","line","access","warn"].map(t=>i(rt,{label:l(`knight-show-${t}`),...L(p[t])},t))})]})}function Rc(){return i(te,{title:l("knight-pictures"),children:[Object.entries(lt).map(([t,e])=>{let n=l(`knight-picture-of-${t}`);return i("div",{children:[i("div",{class:"line",children:[i(jr,{label:n,accept:"image/*",onFile:o=>e.load(o)}),e.key.value!==""&&i(_,{icon:"close",label:l("knight-remove",{what:n}),onClick:()=>e.key.value=""})]}),i(at,{error:e.error.value})]},t)}),i("p",{class:"note",children:l("knight-pictures-note")})]})}var Tc=S(!1),_a=new z("knight/count",()=>{if(!(!Tc.value||N.value))return p.closed.value?{...qt.value,closed:!0}:Qe.value});function Sm(){return Tc.value=!0,_a.answer()}function $m(){let t=_a.reply.value;if(!t||_a.slow.value)return;if(t.directed===void 0)return{tone:"bad",text:t.reason??""};let[e,n]=[p.start.value,p.end.value],[o,r]=[BigInt(t.undirected??t.directed),Me(BigInt(t.directed))],a=p.closed.value?"closed":n===""?"open":"between";return{tone:"good",text:l(`knight-counted-${a}`,{count:Number(o),figure:Me(o),directed:r,start:e,end:n})}}function Pc(){let[t,{width:e,height:n}]=[p.closed.value,E.value];return i(te,{title:l("knight-count"),children:[i(_,{submit:!0,onClick:Sm,children:t?l("knight-count-closed"):l("knight-count-from",{start:p.start.value})}),!t&&e===8&&n===8&&i("p",{class:"note",children:l("knight-count-slow")}),i(V,{job:_a}),i(Ce,{name:l("knight-count"),remark:$m()}),i(_,{submit:!0,icon:"shuffle",onClick:vc,children:l("knight-draw-evenly")})]})}var Oc=S(!1),xa=new z("knight/puzzle",()=>Oc.value?qt.value:void 0,{about:()=>p.clues.value});function Ac(t){x(()=>{sr(),p.clues.value=Ko(t),er()})}async function Fc(){Oc.value=!0;let t=Object.entries((await xa.run())?.clues??{});t.length>0&&Ac(t)}var Lc=h(()=>{let t=xa.reply.value;if(!(!t||Object.keys(t.clues??{}).length>0))return t.reason??l("knight-puzzle-needless")}),us=new z("page/clues",()=>({board:"",clues:p.pasted.value})),Dc=h(()=>us.failure.value?.code==="bad_board"),qc=new z("page/clues",()=>Dc.value?{...qt.value,clues:p.pasted.value}:void 0),Ic=h(()=>Dc.value?qc:us);async function Bc(){let t=await us.answer()??await qc.answer();!t||t.clues.length===0||x(()=>{p.width.value=t.width,p.height.value=t.height,p.holes.value=t.holes.join(",");let e=G(t.width*t.height).findLast(n=>!E.value.holes.has(n));p.start.value=ne(e??0),Ac(t.clues),tr()})}var Nc=h(()=>{let{reply:t,failure:e}=Ic.value;return t.value?.clues.length===0?l("knight-pasted-empty"):e.value}),Uc=h(()=>{let t=Ic.value.reply.value;return t&&Ko(t.clues)===p.clues.value?t.reading:void 0});function jc(){let t=$e(null);tt(()=>t.current?.scrollIntoView({block:"nearest"}),[p.clues.value]);let e=Pe.reply.value?.unique,n=[l("knight-puzzle-rules",{last:qe.value}),e!==void 0&&l(e?"knight-one-solution":"knight-many-solutions"),Uc.value];return i(me,{title:l("knight-puzzle"),children:[i("div",{class:"buttons",ref:t,children:[i(_,{primary:!0,icon:"hint",disabled:p.revealed.value,onClick:uc,children:l("knight-hint")}),i(_,{onClick:sr,children:l("knight-start-again")}),i(_,{onClick:cc,children:l("knight-leave")})]}),i(V,{job:Pe,retry:!0}),i(V,{job:st}),i("div",{class:"switches",children:[i(rt,{label:l("knight-reveal"),value:p.revealed.value,onChange:pc}),["numbers","line","access"].map(o=>i(rt,{label:l(`knight-show-${o}`),...L(p[o])},o))]}),i("p",{class:"note",children:n.filter(Boolean).join(" ")})]})}function Wc(){return i(te,{title:l("knight-new-puzzle"),children:[i(_,{submit:!0,icon:"shuffle",onClick:Fc,children:l("knight-make-puzzle")}),i(V,{job:xa}),i(at,{error:Lc.value}),i(it,{label:l("knight-pasted"),rows:5,placeholder:`. . . 12
. . . .
1 . . .`,error:Nc.value,...L(p.pasted)}),i(_,{submit:!0,disabled:p.pasted.value.trim()==="",onClick:Bc,children:l("knight-take-pasted")}),i("p",{class:"note",children:l("knight-pasted-note")})]})}var Hc=25e4,Vc=()=>E.value.width*E.value.height>Hc,Mm=new z("page/tour.svg",()=>{if(!Vc())return p.run.value?Re.reply.value?.moves===void 0?void 0:Yi():fa.value?os(A.value.leaps):void 0}),Em=new z("page/sheet.svg",()=>N.value?Qo.value:void 0),Cm=new z("page/tour.svg",()=>Pe.reply.value?.path?Qo.value:void 0);function Gc({surface:t}){let e=`${E.value.width}x${E.value.height}`;if(N.value){let o={caption:l("knight-sheet-puzzle"),name:`puzzle-${e}`,job:Em},r={caption:l("knight-sheet-solution"),name:`solution-${e}`,job:Cm};return i(Ot,{sheets:[o,r],surface:t})}let n={caption:l("knight-sheet"),name:`tour-${e}`,job:Mm,lack:Vc()?l("knight-sheet-large",{most:Hc}):l("knight-sheet-empty")};return i(Ot,{sheets:[n],surface:t})}var Et=9,Sa=class{constructor(e,n){this.pen=e;this.frame=n}pen;frame;colours=Pt.value;trail=A.value;board=this.trail.board;done=Math.min(R.done.value,this.trail.leaps);begun=Z.value?-1:this.done;landed=R.position.value===this.done;x=e=>this.frame.left+(_e(this.board,e)+.5)*this.frame.cell;y=e=>this.frame.top+(xe(this.board,e)+.5)*this.frame.cell;free=e=>!this.board.holes.has(e)&&!this.trail.visited(e,this.begun);get knight(){let[{left:e,top:n,cell:o},{x:r,y:a}]=[this.frame,this.trail.place(R.position.value)];return{x:e+r*o,y:n+a*o}}inSight(e,n){let{left:o,top:r,cell:a,width:s,height:u}=this.frame,c=g=>Math.max(0,Math.floor(-g/a)-e),f=Math.min(this.board.width,Math.ceil((s-o)/a)+e),d=Math.min(this.board.height,Math.ceil((u-r)/a)+e);for(let g=c(r);g<d;g++)for(let v=c(o);v<f;v++)n(g*this.board.width+v,v,g)}};var cs=[[0,122,140],[36,86,214],[128,58,186],[196,48,110],[204,84,0]],zm=new Uint32Array(new Uint8Array(G(256).flatMap(t=>[...qn(cs,t/255),255])).buffer),Rm=y(new Uint32Array(new Uint8Array([30,30,34,255]).buffer),0),$a=class{constructor(e){this.trail=e;let{width:n,height:o,holes:r}=e.board;this.pen=be(n,o),this.image=new ImageData(n,o),this.pixels=new Uint32Array(this.image.data.buffer);for(let a of r)this.pixels[a]=Rm}trail;pen;image;pixels;shown=0;showing(e){if(e!==this.shown){let{squares:n}=this.trail,o=255/this.pixels.length;for(let r=this.shown;r<e;r++)this.pixels[y(n,r)]=y(zm,Math.floor(r*o));for(let r=e;r<this.shown;r++)this.pixels[y(n,r)]=0;this.pen.putImageData(this.image,0,0),this.shown=e}return this.pen.canvas}};var pr=G(48).map(t=>Nr(qn(cs,t/47))),Kc=t=>Math.min(pr.length-1,Math.floor(t/qe.value*pr.length)),ps=t=>y(pr,Kc(t));function Jc(t){let{pen:e,done:n,trail:o}=t,{squares:r,numbers:a,leaps:s}=o,u=pr.map(()=>new Path2D),c=(g,v,m,C)=>{let B=y(u,Kc(g));B.moveTo(t.x(v),t.y(v)),B.lineTo(m,C)};t.inSight(2,g=>{let v=y(a,g);if(v===0||v>n)return;let m=y(r,v);c(v,g,t.x(m),t.y(m))});let[f,d]=[y(r,0),y(r,n)];n<s&&c(n,d,t.knight.x,t.knight.y),e.lineWidth=Math.max(1.5,t.frame.cell/22),u.forEach((g,v)=>{e.strokeStyle=t.colours.line(y(pr,v)),e.stroke(g)}),n+1===qe.value&&o.closes&&(e.setLineDash([e.lineWidth,2.5*e.lineWidth]),e.beginPath(),e.moveTo(t.x(d),t.y(d)),e.lineTo(t.x(f),t.y(f)),e.stroke(),e.setLineDash([]))}var ds=(t,e)=>[e*Math.max(1.85,.64*String(t).length+.55),e*1.85];function Yc(t,e,n,o,r,a){t.fillStyle=ps(e),t.beginPath(),t.roundRect(n-r/2,o-a/2,r,a,a/2),t.fill()}function fs(t,e,n,o,r){Yc(t,e,n,o,...ds(e,r)),t.fillStyle="#fff",ye(t,String(e),n,o,r)}function Zc(t){let{pen:e,trail:n,done:o}=t,{cell:r}=t.frame,a=Math.max(2,String(qe.value).length),s=Math.min(Math.max(r*.25,11),r*1.15/a),u=p.numbers.value&&s>=8.5;!u&&p.line.value&&r<20||(e.font=fe(s),t.inSight(0,c=>{if(!n.visited(c,o))return;let[f,d,g]=[y(n.numbers,c),t.x(c),t.y(c)];f===o+1&&t.landed||(u?fs(e,f,d,g,s):Yc(e,f,d,g,r/4,r/4))}))}var Xc=new Path2D("M27 87h50v-5q0-5-5-6C75 50 72 27 51 20l-3-10-7 9-7-6-1 12C27 32 23 42 16 52q-3 7 5 10 6 2 9-4c5-3 12-4 17-10 0 11-13 14-15 28q-5 1-5 6z"),Tm=new Path2D("M35.5 35l3-2M21.5 55l1-1.5M54 28c11 7 13 23 12 40M35 77h34");function Qc(t){let{pen:e,colours:n,done:o}=t,[{cell:r},{x:a,y:s}]=[t.frame,t.knight],u=Math.max(r<Et?22:28,r)*(1+.15*Math.sin(Math.PI*(R.position.value%1)));e.save(),e.translate(a-u/2,s-u/2),e.scale(u/100,u/100);let c=lt.horse.pixels.value;c?e.drawImage(c,4,4,92,92):(e.strokeStyle=n.paper,e.fillStyle=n.ink,e.lineWidth=5,e.stroke(Xc),e.fill(Xc),e.lineWidth=2.6,e.stroke(Tm)),e.restore();let f=t.trail.leaps>0||N.value;if(!p.numbers.value||!t.landed||!f||r<Et)return;let d=Math.max(9,u/5),[g,v]=ds(o+1,d),m=C=>Math.max(u*.48-C/2,u*.05+C/2);e.font=fe(d),fs(e,o+1,a+m(g),s+m(v),d)}function ep(t,e){t.globalAlpha=e,t.fill(),t.globalAlpha=1}function tp(t){let{pen:e,done:n,colours:o,trail:r}=t,{cell:a}=t.frame,s=p.access.value&&a>=16,c=Te.value==="walk"&&!R.playing.value&&t.landed&&!Z.value&&!p.revealed.value?r.onward(y(r.squares,n),n):[],f=g=>Lo(e,t.x(g),t.y(g),a*(s?.33:.17));(lt.light.pixels.value??lt.dark.pixels.value)&&(e.fillStyle=o.paper,t.inSight(0,g=>{if(c.includes(g))f(g);else if(s&&t.free(g))Lo(e,t.x(g),t.y(g),Math.max(7,a*.23));else return;e.fill()})),e.strokeStyle=e.fillStyle=o.accent,e.lineWidth=Math.max(1.5,a/28);for(let g of c)f(g),e.stroke(),ep(e,.22);if(!s)return;let d=Math.max(10,a*.3);e.font=fe(d,500),e.fillStyle=o.ink,t.inSight(0,g=>{t.free(g)&&ye(e,String(r.onward(g,t.begun).length),t.x(g),t.y(g),d)})}function ms(t){let[{pen:e},{cell:n}]=[t,t.frame],o=Math.max(2,n);e.fillStyle=t.colours.signal;for(let r of It.value){let[a,s]=[t.x(r)-o/2,t.y(r)-o/2];e.globalAlpha=n<Et?1:.3,e.fillRect(a,s,o,o),e.globalAlpha=1,!(n<Et)&&(e.beginPath(),e.moveTo(a,s),e.lineTo(a+o*.4,s),e.lineTo(a,s+o*.4),e.fill())}}function Pm(t){let[{pen:e},n]=[t,t.frame.cell*.3];e.beginPath(),t.inSight(0,o=>{if(!t.free(o))return;let[r,a]=[t.x(o),t.y(o)];for(let s of[1,-1])e.moveTo(r-n,a-s*n),e.lineTo(r+n,a+s*n)}),e.globalAlpha=.55,e.stroke(),e.globalAlpha=1}function np(t,e){let{pen:n,colours:o,x:r,y:a}=t,s=Math.max(Et,t.frame.cell),u=d=>{n.beginPath(),n.roundRect(r(d)-s*.45,a(d)-s*.45,s*.9,s*.9,s/9),n.stroke()};n.fillStyle=n.strokeStyle=o.signal,n.lineWidth=Math.max(2,s/18);let f=(N.value?Pe.reply.value:st.reply.value??Re.reply.value)?.squares?.flatMap(d=>ae(t.board,d)??[]);for(let d of f??(ar.value?[ar.value.clue.square]:[]))u(d),ep(n,.25);Ve.value!==void 0&&Wr(n,r(Ve.value)+s*.05,a(Ve.value)-s/2,s/2),bc.value&&t.frame.cell>=Et&&Pm(t),n.strokeStyle=o.accent,ir.value!==void 0&&u(ir.value),n.strokeStyle=o.ink,e!==void 0&&u(e)}function op(t){let{pen:e,colours:n,trail:o,done:r}=t,{cell:a}=t.frame,s=a*(a<28?.92:.7),u=Math.min(s*.56,s*1.4/String(qe.value).length);e.font=fe(u,700);for(let{square:c,step:f}of St.value){let d=!Z.value&&f<=r+1&&y(o.numbers,c)===f;if(d&&f===r+1&&t.landed)continue;let[g,v]=[t.x(c),t.y(c)],m=!Z.value&&f===r+2;e.beginPath(),e.roundRect(g-s/2,v-s/2,s,s,s/10),e.fillStyle=d?ps(f):n.paper,e.fill(),e.strokeStyle=m?n.accent:n.ink,e.lineWidth=Math.max(1,a/(m?16:36)),e.stroke(),e.fillStyle=d?"#fff":e.strokeStyle,ye(e,String(f),g,v,u)}}var hs;function rp(t,e){let{pen:n,frame:o,board:r}=t,[a,s]=[Math.max(o.left,Oe),Math.max(o.top,0)],u=Math.min(o.left+r.width*o.cell,o.width-Oe),c=Math.min(o.top+r.height*o.cell,o.height-Oe);n.clearRect(0,0,o.width,o.height),n.lineCap=n.lineJoin="round",n.save(),n.beginPath(),n.roundRect(a,s,u-a,c-s,Math.min(8,o.cell/5)),n.clip(),n.fillStyle=t.colours.light,n.fill(),o.cell<Et?(Om(t),ms(t)):(Am(t),ms(t),p.line.value&&Jc(t),Zc(t),tp(t),op(t)),np(t,e),n.restore();let{x:f,y:d}=t.knight;!Z.value&&f>=a&&f<=u&&d>=s&&d<=c&&Qc(t),Fm(t,a,s,u,c)}function Om({pen:t,trail:e,board:n,done:o,frame:{left:r,top:a,cell:s}}){hs?.trail!==e&&(hs=new $a(e)),t.imageSmoothingEnabled=s<1,t.drawImage(hs.showing(o+1),r,a,n.width*s,n.height*s)}function Am(t){let{pen:e,board:n,colours:o}=t,{left:r,top:a,cell:s}=t.frame,[u,c]=[lt.light.pixels.value,lt.dark.pixels.value];e.fillStyle=o.dark,t.inSight(0,(f,d,g)=>{let[v,m]=[Math.round(r+d*s),Math.round(a+g*s)],[C,B]=[Math.round(r+(d+1)*s)-v,Math.round(a+(g+1)*s)-m],q=la(n,d,g),H=q?c:u;n.holes.has(f)?(e.fillStyle=o.hole,e.fillRect(v,m,C,B),e.fillStyle=o.dark):H?e.drawImage(H,v,m,C,B):q&&e.fillRect(v,m,C,B)})}function Fm(t,e,n,o,r){let{pen:a,board:s,frame:u}=t,c=d=>[1,2,5,10,20,50,100,200].find(g=>g*u.cell>=d)??500;a.fillStyle=t.colours.label,a.font=fe(12,500);for(let d=0,g=c(s.width>26?32:14);d<s.width;d+=g){let v=t.x(d);v>=e&&v<=o&&ye(a,ro(d),v,r+Oe/2,12)}let f=s.height>99?9:12;a.font=fe(f,500);for(let d=c(18),g=d;g<=s.height;g+=d){let v=t.y((s.height-g)*s.width);v>=n&&v<=r&&ye(a,String(g),e-Oe/2,v,f)}}var ip=t=>It.value.has(t)&&(Te.value==="start"||Te.value==="walk"&&p.walk.value==="");function ap(t){ip(t)?ls(t):Te.value==="walk"?ya(t):Te.value==="start"?xn(t):Te.value==="holes"?rs([t],!E.value.holes.has(t)):lr(t===Ve.value?void 0:t)||rn.say(()=>l("knight-end-on-start"))}var Ma=class extends Nn{camera=new ma(this.size);pen=_i(this.canvas);moved=S();cursor=h(()=>this.moved.value?.on===this.anchor.value?this.moved.value.square:Se.value);anchor=h(()=>`${E.value.width} ${E.value.height} ${Se.value}`);constructor(){super();let{canvas:e,camera:n}=this;lo(e,{tap:o=>{let r=n.squareUnder(o);this.moved.value=void 0,r!==void 0&&ap(r)},stroke:o=>this.stroke(o),look:(o,r)=>n.pan(o,r),pinch:(o,{x:r,y:a})=>n.zoom(o,r,a),hover:o=>this.hover(o&&n.squareUnder(o))}),e.addEventListener("wheel",o=>this.wheel(o),{passive:!1}),this.keepKnightInView()}draw(){let[e,{density:n}]=[this.camera.frame.value,this];Un(this.canvas,e.width*n,e.height*n),this.pen.setTransform(n,0,0,n,0,0),rp(new Sa(this.pen,e),this.keyed.value?this.cursor.value:void 0)}press(e){let n=_t[e];if(n){let o=He(E.value,this.cursor.value,n)??this.cursor.value;Te.value==="walk"&&as(o)?this.moved.value=void 0:this.moved.value={square:o,on:this.anchor.value},this.camera.reveal(o)}else if(/^[0-7]$/.test(e)){let o=He(E.value,Se.value,y(on,Number(e)));o!==void 0&&!Z.value&&ya(o)}else if(e==="Enter"||e===" ")ap(this.cursor.value);else if(e==="Escape"&&this.cursor.value!==Se.value)this.moved.value=void 0;else if(e==="Backspace")R.back();else if(e==="+"||e==="=")this.camera.zoom(1.5);else if(e==="-")this.camera.zoom(1/1.5);else return!1;return!0}keepKnightInView(){let e;O(()=>{en(p.step);let n=e===Ge.value&&!R.playing.peek();e=Ge.value,se(()=>n&&p.centre.value!==""&&this.camera.reveal(Se.value))})}stroke(e){let{camera:n}=this,o=n.squareUnder(e),r=e;if(o!==void 0){if(Te.value==="holes"){let a=!E.value.holes.has(o);return{move:s=>{let[u,c]=[s.x-r.x,s.y-r.y],f=1+Math.floor(2*Math.hypot(u,c)/n.frame.value.cell),d=g=>n.squareUnder({x:r.x+u*g/f,y:r.y+c*g/f})??[];rs(G(f+1).flatMap(d),a),r=s}}}if(!(Te.value!=="walk"||o!==Se.value||Z.value))return{move:a=>r=a,end:a=>{let s=n.squareUnder(r);a&&s!==void 0&&ya(s)}}}}hover(e){let n=e!==void 0&&(Te.value!=="walk"||ip(e)||is(e)||A.value.onward(Se.value,U.value).includes(e));this.canvas.style.cursor=n?"pointer":this.camera.zoomed.value?"grab":""}wheel(e){if(!e.ctrlKey&&p.cell.value===0&&this.camera.frame.value.cell>=32)return;e.preventDefault();let n=e.deltaY*(e.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);this.camera.zoom(Math.exp(-n*(e.ctrlKey?.01:.003)),e.offsetX,e.offsetY)}};var Ea=Jt(()=>new Ma);function Lm(){return i(P,{children:[!N.value&&i(ee,{label:l("knight-tool"),unlabelled:!0,options:nc.map(t=>[t,l(`knight-tool-${t}`)]),...L(Gi)}),i("div",{class:"buttons",children:[i(_,{icon:"minus",label:l("knight-zoom-out"),onClick:()=>Ea()?.camera.zoom(1/1.6)}),i(_,{icon:"plus",label:l("knight-zoom-in"),onClick:()=>Ea()?.camera.zoom(1.6)}),i(_,{icon:"fit",label:l("knight-fit"),onClick:tr})]})]})}function Dm(){return i(P,{children:[i(Hn,{surface:Ea(),label:l("knight-board")}),i(kc,{}),i(Wn,{player:R,noun:l("knight-leap"),speeds:da})]})}function qm(){let t=[["← ↑ → ↓",l("knight-key-arrows")],["0 … 7",l("knight-key-code")],["Enter",l("knight-key-tool")],["+ −",l("knight-key-zoom")]];return i(At,{label:l("knight-stage"),stage:i(Dm,{}),tools:i(Lm,{}),children:[N.value?i(jc,{}):i(P,{children:[i(Ec,{}),i(Cc,{}),i(zc,{})]}),i(Wc,{}),i(Rc,{}),!N.value&&i(Pc,{}),i(Gc,{surface:Ea()}),i(In,{keys:t})]})}var sp={name:"knight",history:Dt,View:qm};var Bt=["front","back","top","right","bottom","left"],fo={r:[1,0],u:[0,-1],l:[-1,0],d:[0,1]},$n={r:"right",u:"up",l:"left",d:"down"},Ca=/^[udlr]{0,100000}$/,Nt=t=>Array.from(t);function gs(t,e){let{front:n,back:o,top:r,right:a,bottom:s,left:u}=t;return e==="r"?{...t,right:r,bottom:a,left:s,top:u}:e==="l"?{...t,left:r,bottom:u,right:s,top:a}:e==="u"?{...t,back:r,bottom:o,front:s,top:n}:{...t,front:r,bottom:n,back:s,top:o}}var za=t=>Nt("ruld").find(e=>String(fo[e])===String(t));function dr(t,e){let n=new Map([["1 2",{top:1,front:2,right:3,left:4,back:5,bottom:6}]]);for(let o of n.values())for(let r of[gs(o,"r"),gs(o,"u")])n.set(`${r.top} ${r.front}`,r);return n.get(`${t} ${e}`)}var vs=(t,e,n)=>Nt("ruld").find(o=>He(t,e,fo[o])===n),Ra=(t,e)=>e.map((n,o)=>o>0?vs(t,y(e,o-1),n):"").join("");function bs(t,e,n,o){let r=He(t,n.square,fo[o]);return r!==void 0&&e(n,r)?{square:r,die:gs(n.die,o)}:void 0}function lp(t,e,n,o){let r=[n];for(let a of Nt(o)){let s=bs(t,e,y(r,r.length-1),a);if(!s)break;r.push(s)}return r}function Ta({die:t,marked:e}){return i("dl",{class:"faces","aria-label":l("die-faces"),children:Bt.map(n=>i("div",{class:n===e?"marked":void 0,style:{gridArea:n},children:[i("dt",{children:l(`die-side-${n}`)}),i("dd",{children:t[n]})]},n))})}var oe=30,up=[1,2,3,5,10,20],mo=class{constructor(e,n){this.course=e;this.link=n;this.player=new Qt(n.step,n.speed)}course;link;player;stops=h(()=>{let{size:e,rule:n,first:o}=this.course.value;return lp(e,n,o,this.link.walk.value)});here=h(()=>y(this.stops.value,Math.min(this.link.step.value,this.stops.value.length-1)));last=h(()=>this.link.walk.value[this.link.step.value-1]);track=h(()=>this.stops.value.slice(0,this.link.step.value+1).map(({square:e})=>e));onward=h(()=>Nt("ruld").flatMap(e=>this.next(e)?.square??[]));roll(e){if(!this.next(e))return!1;let n=this.link.step.value;return x(()=>{this.link.walk.value=this.link.walk.value.slice(0,n)+e,this.player.extend(n+1)}),!0}take(e,n=0){x(()=>{this.link.walk.value=e,this.player.load(e.length,n)})}restore(){let e=this.link.walk.value;return this.take(e.slice(0,this.stops.value.length-1),this.link.step.value),this.link.walk.value===e?[]:["walk"]}next(e){return bs(this.course.value.size,this.course.value.rule,this.here.value,e)}};function Im(t){let{last:e,player:n}=t.walk,o=e.value&&{tone:"plain",text:t.tell(e.value)};return n.playing.value&&n.step.value<n.length.value?o:t.verdict()??(t.editing.value?void 0:o)}function Bm({game:t}){let[e,n]=[Im(t),t.notice.text.value],o=e?.tone??"plain";return i("div",{class:`status ${o}`,role:"status","aria-label":l("die-status"),"aria-live":t.walk.player.playing.value?"off":"polite",children:[o!=="plain"&&i(Ee,{name:o}),i("span",{children:[e&&i("span",{class:"news",children:e.text}),e&&n&&" ",n?i("span",{class:"refusal",children:n}):!e&&t.advice()]})]})}function Pa({game:t,table:e}){return gt(n=>{let o=e||n.target instanceof HTMLInputElement?void 0:za(_t[n.key]);return o&&t.roll(o),o!==void 0}),i(P,{children:[i(Hn,{surface:e,label:l("die-in-3d")}),i(Bm,{game:t}),i(Wn,{player:t.walk.player,noun:l("die-roll"),speeds:up})]})}function Oa({game:t,children:e}){return i(P,{children:[e,!t.editing.value&&i("div",{class:"buttons rolls",children:Nt("ludr").map(n=>i(_,{submit:!0,icon:$n[n],label:l(`die-roll-${$n[n]}`),onClick:()=>t.roll(n)},n))})]})}function Aa(){return i(In,{keys:[["← ↑ → ↓",l("die-key-arrows")],["Enter",l("die-key-enter")]]})}import{BoxGeometry as hp,InstancedMesh as Vm,Matrix4 as Gm,Mesh as gp,MeshBasicMaterial as vp,MeshLambertMaterial as Km,Plane as Jm,PlaneGeometry as Ym,Quaternion as Zm,Vector3 as jt}from"./three.js";var Mn=.4,le=100,Fa=class{constructor(e,n){this.pen=e;this.size=n;let o=e.canvas.width/((n.width+2*Mn)*le);e.setTransform(o,0,0,o,Mn*le*o,Mn*le*o),e.lineCap=e.lineJoin="round",e.fillStyle=this.colours.rim,e.fillRect(-le,-le,(n.width+2)*le,(n.height+2)*le)}pen;size;colours=Pt.value;x=e=>(_e(this.size,e)+.5)*le;y=e=>(xe(this.size,e)+.5)*le;squares(e){let{pen:n,size:o,colours:r}=this;for(let a of G(o.width*o.height)){let s=la(o,_e(o,a),xe(o,a));n.fillStyle=e(a)??(s?r.dark:r.light),n.beginPath(),n.roundRect(this.x(a)-48.5,this.y(a)-48.5,97,97,6),n.fill()}}names(e,n){let{pen:o,size:r}=this;o.fillStyle=this.colours.rimInk,o.font=fe(24,500);let a=Mn*le/2;for(let s of G(r.width))ye(o,e(s),(s+.5)*le,r.height*le+a,24);for(let s of G(r.height))ye(o,n(s),-a,(s+.5)*le,24)}write(e,n,o,r,a=0,s=0){let u=Math.min(o,135/n.length);this.pen.font=fe(u),this.pen.fillStyle=r,ye(this.pen,n,this.x(e)+a,this.y(e)+s,u)}outline(e,n,o,r=!1){let{pen:a}=this;a.strokeStyle=n,a.lineWidth=o,a.setLineDash(r?[9,13]:[]),a.beginPath(),a.roundRect(this.x(e)-44,this.y(e)-44,88,88,10),a.stroke(),a.setLineDash([])}track(e){let{pen:n}=this,o=new Path2D;e.slice(1).forEach((r,a)=>{let s=y(e,a),[u,c]=[(this.x(r)-this.x(s))/le,(this.y(r)-this.y(s))/le],f=(d,g)=>[this.x(s)+u*d-c*g,this.y(s)+c*d+u*g];o.moveTo(...f(30,11)),o.lineTo(...f(70,11)),o.moveTo(...f(61,3)),o.lineTo(...f(70,11)),o.lineTo(...f(61,19))});for(let[r,a]of[[this.colours.paper,10],[this.colours.accent,5.5]])n.strokeStyle=r,n.lineWidth=a,n.stroke(o)}};import{Group as Nm,Mesh as ys,MeshBasicMaterial as pp,MeshLambertMaterial as Um,PlaneGeometry as dp,Quaternion as jm,RoundedBoxGeometry as Wm,Vector3 as Hm}from"./three.js";var Ut=.7,cp={front:[0,0],back:[0,2],top:[-1,0],right:[0,1],bottom:[1,0],left:[0,-1]},ws=(t,e)=>new jm().setFromAxisAngle(new Hm(fo[t][1],0,-fo[t][0]),e*Math.PI/2);function fp(t){let e=new Nm().add(new ys(new Wm(Ut,Ut,Ut,4,.09),new Um({color:"#e8492f"})));for(let n of Bt){let o=be(128,128),r=Lt(o.canvas),a=new ys(new dp(Ut*.86,Ut*.86).translate(0,0,Ut/2+.004),new pp({map:r,transparent:!0}));a.rotation.set(cp[n][0]*Math.PI/2,cp[n][1]*Math.PI/2,0),e.add(a),O(()=>{o.clearRect(0,0,128,128),o.fillStyle="#fff",t(o,n),r.needsUpdate=!0})}return e}var ks=(t,e)=>new ys(new dp(e,e).rotateX(-Math.PI/2),new pp({transparent:!0,map:Lt(t.canvas)}));function mp(){let t=be(64,64);t.fillStyle="#00000009";for(let e of G(14))t.beginPath(),t.roundRect(e+2,e+2,60-2*e,60-2*e,18-e),t.fill();return ks(t,1.6*Ut)}var La=.3,Xm=new jt(0,1,0),_s=new jt(0,2.8,1).normalize(),Qm=16;function eh(){let t=be(128,128);t.roundRect(10,10,108,108,12);for(let[n,o]of[["#fff",18],["#111",9]])t.strokeStyle=n,t.lineWidth=o,t.stroke();let e=ks(t,1.04);return e.material.depthTest=!1,e.renderOrder=1,e}var ho=class extends uo{constructor(n){super();this.game=n;this.die=fp((o,r)=>n.paintFace(o,n.walk.course.value.first.die[r])),this.camera.fov=Qm,this.walls.frustumCulled=!1,this.scene.add(this.floor,this.slab,this.walls,this.shadow,this.die,this.mark),this.canvas.style.cursor="pointer",lo(this.canvas,{tap:o=>this.tap(o),stroke:o=>this.stroke(o)})}game;pen=be(1,1);picture=Lt(this.pen.canvas);floor=new gp(new Ym().rotateX(-Math.PI/2),new vp({map:this.picture}));slab=new gp(new hp,new vp);walls=new Vm(new hp(.94,La,.94),new Km,oe**2);die;shadow=mp();mark=eh();pointed=S();get board(){return this.game.walk.course.value.size}get cursor(){let n=this.pointed.value;return n!==void 0&&n<this.board.width*this.board.height?n:this.game.walk.here.value.square}middleOf(n,o){let{board:r}=this;return new jt(_e(r,n)+.5-r.width/2,o,xe(r,n)+.5-r.height/2)}laid=h(()=>{let[n,o]=[this.board.width+2*Mn,this.board.height+2*Mn],r=2*Math.floor(Math.min(72,900/Math.max(n,o)));return Un(this.pen.canvas,n*r,o*r)&&this.picture.dispose(),this.game.paintFloor(new Fa(this.pen,this.board)),this.picture.needsUpdate=!0,{width:n,height:o}});attitudes=h(()=>{let n=[new Zm];for(let o of Nt(this.game.walk.link.walk.value))n.push(ws(o,1).multiply(y(n,n.length-1)));return n});arrange(){let{width:n,height:o}=this.laid.value;this.floor.scale.set(n,1,o),this.slab.scale.set(n,.22,o),this.slab.position.y=-.13,this.slab.material.color.set(Pt.value.slab),this.walls.material.color.set(Pt.value.wall),this.walls.count=this.game.walls.value.length,this.game.walls.value.forEach((r,a)=>{this.walls.setMatrixAt(a,new Gm().setPosition(this.middleOf(r,La/2)))}),this.walls.instanceMatrix.needsUpdate=!0,this.mark.visible=this.keyed.value&&this.game.editing.value,this.mark.position.copy(this.middleOf(this.cursor,this.game.walls.value.includes(this.cursor)?La:0)),this.placeDie(),this.frame(n/2,o/2)}placeDie(){let{stops:n,player:o,link:r}=this.game.walk,a=Math.min(o.done.value,n.value.length-1),s=Qn(o.position.value%1),[u,c]=[y(n.value,a),n.value[a+1]],f=Ut*Math.SQRT1_2*Math.sin(Math.PI/2*(s+.5));this.die.position.copy(this.middleOf(u.square,f)),this.die.quaternion.copy(y(this.attitudes.value,a)),c&&(this.die.position.lerp(this.middleOf(c.square,f),s),this.die.quaternion.premultiply(ws(y(r.walk.value,a),s))),this.shadow.position.copy(this.die.position).setY(.01)}frame(n,o){let{camera:r}=this,a=new jt(0,0,o*.04),s=Math.tan(r.fov*Math.PI/360)*.985,u=_s.clone().cross(new jt(1,0,0)),f=[new jt(n,-.25,o),new jt(n,0,-o),new jt(0,1,.6-o)].map(d=>{let g=d.sub(a);return g.dot(_s)+Math.max(g.x/r.aspect,Math.abs(g.dot(u)))/s});r.position.copy(a).addScaledVector(_s,Math.max(14,...f)),r.lookAt(a),r.near=r.position.length()/3,r.updateProjectionMatrix()}press(n){let{game:o,board:r}=this,a=_t[n],s=za(a);if(o.editing.value&&a)this.pointed.value=He(r,this.cursor,a)??this.cursor;else if(o.editing.value&&(n==="Enter"||n===" "))o.edit(this.cursor);else if(s)o.roll(s);else if(n==="Backspace")o.walk.player.back();else return!1;return!0}squareUnder(n){let[o,r]=[La,0].map(a=>{let s=this.sight(n).intersectPlane(new Jm(Xm,-a),new jt);if(s)return Xe(this.board,Math.floor(s.x+this.board.width/2),Math.floor(s.z+this.board.height/2))});return o!==void 0&&this.game.walls.value.includes(o)?o:r}stroke(n){if(!this.game.editing.value)return;let o,r,a=s=>{let u=this.squareUnder(s);u===void 0||u===r||(this.pointed.value=r=u,(o??=this.game.drag(u))(u))};return a(n),{move:a}}tap(n){let{game:o,board:r}=this,[a,s]=[o.walk.here.value.square,this.squareUnder(n)];if(s===void 0)return;if(o.editing.value){this.pointed.value=s,o.edit(s);return}let u=He(r,a,[Math.sign(_e(r,s)-_e(r,a)),Math.sign(xe(r,s)-xe(r,a))]),c=vs(r,a,u??a);c?o.roll(c):o.notice.say(()=>l("die-not-in-line"))}};var[go,En]=["0","*"],xs=1e4,Ss=["play","home","wall","star","number"],fr={name:D("MAZE",/^\S[^\r\n]{0,79}$/),grid:D("6*61*/2**4*/3*1*4/36**2/32*56",new RegExp(`^[0-6*]{1,${oe}}(?:/[0-6*]{1,${oe}}){0,${oe-1}}$`)),row:j(1,1,oe),column:j(1,1,oe),top:j(1,1,6),front:j(2,1,6),walk:D("",Ca),step:ce(j(0,0,1e5)),speed:ce(j(3,1,100)),tool:W(ce(Ue(...Ss))),brush:W(ce(j(1,1,6))),columns:W(j(5,2,oe)),rows:W(j(5,2,oe)),rolls:W(j(0,0,xs)),typed:W(D()),chosen:W(j(0,0,Number.MAX_SAFE_INTEGER)),own:W(he())},w=Xt(fr),Ct=new bt(fr,()=>[...yp(),...ie.restore()]),$s=new yt(Ct),mr=h(()=>w.grid.value.split("/")),Ae=h(()=>({width:y(mr.value,0).length,height:mr.value.length})),Wt=h(()=>mr.value.join("")),hr=h(()=>Xe(Ae.value,w.column.value-1,w.row.value-1)??0),bp=h(()=>G(Wt.value.length).filter(t=>Wt.value[t]===go&&t!==hr.value)),ie=new mo(h(()=>{let t=dr(w.top.value,w.front.value);if(!t)throw new Error("the top and the front are not neighbours");let[e,n]=[{square:hr.value,die:t},Wt.value],o=(r,a)=>(r===e||r.square!==e.square)&&(n[a]===En||n[a]===String(r.die.top));return{size:Ae.value,rule:o,first:e}}),w),vo=h(()=>w.step.value>0&&ie.here.value.square===hr.value),sn=h(()=>{let{width:t,height:e}=Ae.value,n=[e,t,w.row.value,w.column.value,w.top.value,w.front.value].join(" "),o=io(Ae.value,r=>y(Wt.value,r).replace(En,"-1").padStart(2)," ");return`${w.name.value}
${n}
${o}END
`}),Da=t=>[xe(Ae.value,t)+1,_e(Ae.value,t)+1];function yp(){let t=[];mr.value.some(e=>e.length!==Ae.value.width)&&(w.grid.value=fr.grid.initial,t.push("grid"));for(let[e,n]of[["row",Ae.value.height],["column",Ae.value.width]])w[e].value>n&&t.push(e),w[e].value=Math.min(w[e].value,n);return dr(w.top.value,w.front.value)||(w.front.value=[1,6].includes(w.top.value)?2:1,t.push("front")),t}function bo(t){let e=sn.value;x(()=>{t(),yp(),sn.value!==e&&(w.own.value=!1,ie.take(""))})}function wp(t,e,n){w.grid.value=G(e).map(o=>G(t).map(r=>n(r,o)).join("")).join("/")}var kp=({width:t,height:e})=>bo(()=>wp(t,e,(n,o)=>mr.value[o]?.[n]??go));function Ms(t){let[{width:e,height:n},o]=[Ae.value,w.tool.value],r=o==="wall"?go:o==="star"?En:String(w.brush.value);bo(()=>{o==="home"?[w.row.value,w.column.value]=Da(t):wp(e,n,(a,s)=>s*e+a===t?r:y(Wt.value,s*e+a))})}function qa(t,{grid:e,row:n,column:o,top:r,front:a}){bo(()=>{w.tool.value="play",w.name.value=fr.name.read(t)??fr.name.initial,w.grid.value=e.map(s=>s.map(u=>u<0?En:u).join("")).join("/"),[w.row.value,w.column.value,w.top.value,w.front.value]=[n,o,r,a]})}var th=1<<20,gr=new z("page/mazes",()=>w.typed.value.trim()===""?void 0:{maze:w.typed.value},{when:()=>Ct.shown.value});function Ia(t){if("fault"in t)return t.fault;let{grid:e}=t.maze;return Math.max(e.length,y(e,0).length)>oe?l("maze-too-large",{name:t.name,most:oe}):void 0}function _p(t){let e=gr.reply.value?.[t];x(()=>{e&&"maze"in e&&!Ia(e)&&qa(e.name,e.maze),w.chosen.value=t,w.own.value=!0})}function Es(t,e,n=w.chosen.value){x(()=>{w.typed.value=t,w.own.value=!0});let o=gr.answer().then(a=>{if(ht.delete(r),!a||!w.own.value)return;let s=a.findIndex(u=>!Ia(u));Ke(e,()=>_p(n>=0&&n<a.length?n:Math.max(0,s)))}),r=()=>o;ht.add(r)}function nh({all:t}){let e=Rt();return i("div",{class:"field",children:[i("label",{class:"label",for:e,children:l("maze-choose",{count:t.length})}),i("select",{id:e,value:w.own.value?w.chosen.value:"",onChange:n=>_p(Number(n.currentTarget.value)),children:[!w.own.value&&i("option",{value:"",disabled:!0}),t.map((n,o)=>i("option",{value:o,children:[o+1,". ","name"in n?n.name:l("maze-unreadable")]},o))]})]})}function xp(){let t=nt();async function e(s){let u=g=>t.value={of:Ct.state.value,why:g},{name:c}=s;if(s.size>th){u(()=>l("maze-file-too-large",{name:c}));return}let f=await hn(s.arrayBuffer().then(g=>Gt("page/text",{bytes:[...new Uint8Array(g)]}))),d={};if("failure"in f){let{code:g,reason:v}=f.failure;u(()=>g==="bad_encoding"?l("maze-file-not-text",{name:c}):v)}else f.reply.trim()===""?u(()=>l("maze-file-empty",{name:c})):Ke(d,()=>Es(f.reply,d,-1))}let n=gr.latest.value,o=n&&"reply"in n?n.reply:[],r=o[w.chosen.value],a=gr.failure.value??(r&&Ia(r))??o.map(Ia).find(Boolean);return i(te,{title:l("maze-file"),children:[i("div",{class:"buttons",children:[i(jr,{label:l("maze-open"),onFile:e}),i(_,{submit:!0,icon:"download",onClick:()=>jn("maze.txt",new Blob([sn.value],{type:"text/plain"})),children:l("maze-save")})]}),i(at,{error:t.value?.of===Ct.state.value?t.value.why():void 0}),o.length>1&&i(nh,{all:o}),i(it,{label:l("maze-text"),rows:9,value:w.own.value?w.typed.value:sn.value,onChange:Es,error:w.own.value?a:void 0}),w.own.value&&gr.failure.value?.status==="error"&&i(_,{onClick:()=>Es(w.typed.value,{}),children:l("try-again")})]})}var Na=()=>({maze:sn.value}),ln=new z("roll/maze/solve",Na,{when:()=>Ct.shown.value}),vr=new z("roll/maze/solve",()=>({...Na(),path:ie.track.value.map(Da)})),Cs=new z("roll/maze/new",()=>({board:`${w.columns.value}x${w.rows.value}`,min_rolls:w.rolls.value||void 0}),{about:()=>sn.value}),zs=new yt(Ct),Sp=new z("page/maze.svg",Na),$p=new z("page/maze-solution.svg",()=>ln.reply.value?.status==="impossible"?void 0:Na()),Mp=t=>t.flatMap(([e,n])=>Xe(Ae.value,n-1,e-1)??[]),Ba=h(()=>Mp(vr.reply.value?.path??[])[w.step.value+1]);function oh(){let{status:t,rolls:e=0}=vr.reply.value??{};if(t==="impossible")return{tone:"bad",text:l("maze-dead-end")};if(Ba.value===void 0)return;let[n,o]=Da(Ba.value);return{tone:"good",text:l("maze-hint-at",{row:n,column:o,left:e-w.step.value})}}function Ep(){let[t,{status:e,rolls:n}]=[w.step.value,ln.reply.value??{}];if(e==="impossible")return{tone:"bad",text:l("maze-no-solution")};if(w.tool.value==="play"){if(vo.value){let o=[l("maze-home",{rolls:t})];return n!==void 0&&o.push(n===t?l("maze-shortest"):l("maze-shorter",{rolls:n})),{tone:"good",text:o.join(" ")}}return oh()??(ie.onward.value.length===0?{tone:"bad",text:l("maze-stuck")}:void 0)}}function Cp(){w.tool.value="play",ie.player.seek(w.step.value),vr.answer()}async function zp(){let t=(await ln.answer())?.path;t&&x(()=>{w.tool.value="play",ie.take(Ra(Ae.value,Mp(t))),ie.player.play()})}async function Rp(){let t=await Cs.run();t&&(qa(t.name,t.maze),t.status==="gave_up"&&zs.say(()=>l("maze-too-short",{rolls:t.rolls})))}var rh=["","4","08","048","0268","02468","023568"];function ah({pen:t,x:e,y:n},o){t.beginPath();for(let r of G(10)){let[a,s]=[r*Math.PI/5,r%2===0?27:11.5];t.lineTo(e(o)+s*Math.sin(a),n(o)+2-s*Math.cos(a))}t.fill()}function ih(t){let{pen:e,colours:n}=t;if(t.squares(o=>Wt.value[o]===go?n.hole:void 0),t.names(o=>String(o+1),o=>String(o+1)),Array.from(Wt.value).forEach((o,r)=>{e.fillStyle=n.ink,o===En?ah(t,r):o!==go&&t.write(r,o,46,n.ink)}),t.outline(hr.value,n.signal,7),w.tool.value==="play"&&!ie.player.playing.value&&ie.player.done.value===w.step.value){let o=Ba.value;for(let r of ie.onward.value)t.outline(r,n.accent,r===o?11:4,r!==o)}t.track(ie.track.value)}function sh(){if(w.tool.value==="play")return l("maze-advice-play");let{rolls:e,unique:n}=ln.reply.value??{},o=[l("maze-advice-edit",{pointer:Kt.value?"finger":"mouse"})];return e!==void 0&&o.push(l(n?"maze-one-shortest":"maze-many-shortest",{rolls:e})),o.join(" ")}var Ua={walk:ie,walls:bp,editing:h(()=>w.tool.value!=="play"),notice:$s,paintFloor:ih,paintFace(t,e){for(let n of Array.from(y(rh,e),Number))Lo(t,64+35*(n%3-1),64+35*(Math.floor(n/3)-1),14),t.fill()},roll(t){ie.roll(t)||vo.value||$s.say(()=>l("maze-barred",{top:ie.here.value.die.top}))},edit:Ms,drag:()=>Ms,verdict:Ep,tell(t){let{square:e,die:n}=ie.here.value;return l("maze-told",{number:w.step.value,way:l(`die-way-${$n[t]}`),cell:y(Wt.value,e).replace(En,"star"),top:n.top})},advice:sh};var Rs=[1,2,3,4,5,6],Ts=t=>t.map(e=>[e,String(e)]),Tp=Jt(()=>new ho(Ua));function lh(){let t=Ss.map(e=>[e,l(`maze-tool-${e}`)]);return i(Oa,{game:Ua,children:[i(ee,{label:l("die-tool"),unlabelled:!0,options:t,...L(w.tool)}),w.tool.value==="number"&&i(ee,{label:l("maze-brush"),unlabelled:!0,options:Ts(Rs),...L(w.brush)})]})}function uh(){let{status:t,rolls:e}=ln.reply.value??{},n=t==="impossible";return i(me,{title:l("maze-trip"),children:[i("div",{class:"buttons",children:[i(_,{primary:!0,submit:!0,icon:"hint",disabled:n||vo.value,onClick:Cp,children:l("maze-hint")}),i(_,{submit:!0,icon:"play",disabled:n,onClick:zp,children:l("maze-watch")})]}),i("div",{class:"score",children:[i(Bn,{label:l("maze-so-far"),children:w.step.value}),i(Bn,{label:l("maze-fewest"),children:e??"–"}),i(Ta,{die:ie.here.value.die,marked:"top"})]}),i(_,{disabled:w.walk.value==="",onClick:()=>ie.take(""),children:l("die-start-again")}),i(V,{job:ln,retry:!0}),i(V,{job:vr})]})}function ch(){let t=zs.text.value;return i(me,{title:l("maze-new"),children:[i("div",{class:"row",children:[i(De,{label:l("die-columns"),least:2,most:oe,...L(w.columns)}),i(De,{label:l("die-rows"),least:2,most:oe,...L(w.rows)}),i(De,{label:l("maze-least-rolls"),zero:l("maze-usual"),least:2,most:xs,...L(w.rolls)})]}),i(_,{submit:!0,icon:"shuffle",onClick:Rp,children:l("maze-make")}),i(V,{job:Cs}),i(Ce,{name:l("maze-new"),remark:t===void 0?void 0:{tone:"bad",text:t}})]})}function ph(){return i(te,{title:l("maze-edit"),children:[i("p",{class:"note",children:l("maze-edit-note")}),i("div",{class:"row",children:["width","height"].map(t=>i(De,{label:l(`maze-${t}`),least:1,most:oe,value:Ae.value[t],onChange:e=>kp({...Ae.value,[t]:e})},t))}),i(ee,{label:l("maze-top"),options:Ts(Rs),value:w.top.value,onChange:t=>bo(()=>w.top.value=t)}),i(ee,{label:l("maze-front"),options:Ts(Rs.filter(t=>dr(w.top.value,t))),value:w.front.value,onChange:t=>bo(()=>w.front.value=t)})]})}function dh(){let t=[{caption:l("maze-sheet"),name:"maze",job:Sp},{caption:l("maze-solution-sheet"),name:"maze-solution",job:$p,lack:l("maze-no-solution")}];return i(At,{label:l("die-stage"),stage:i(Pa,{game:Ua,table:Tp()}),tools:i(lh,{}),children:[i(uh,{}),i(ch,{}),i(ph,{}),i(xp,{}),i(Ot,{sheets:t,surface:Tp()}),i(Aa,{})]})}var Pp={name:"maze",history:Ct,View:dh};var Op=1e9,Os=999,As=["roll","start","end","wall","weight"],[ja,Ps]=["x","1"],Ap={width:j(8,1,oe),height:j(8,1,oe),start:D("e2",ao),end:D("e3",ao),faces:D("0,8,1,2,1,1",/^(?:(?:\d{1,9}|1000000000)(?:,(?!$)|$)){6}$/),squares:D("",/^(?:[a-z]+\d+\.(?:x|\d{1,3})(?:,|$))*$/),pay:Ue("bottom","top"),heat:he(),walk:D("",Ca),step:ce(j(0,0,1e5)),speed:ce(j(3,1,100)),tool:W(ce(Ue(...As))),brush:W(ce(j(5,0,Os)))},M=Xt(Ap),br=new bt(Ap,()=>[...Dp(),...Ie.restore()]),Wa=new yt(br),ge=h(()=>({width:M.width.value,height:M.height.value})),yr=h(()=>ae(ge.value,M.start.value)??0),Ht=h(()=>ae(ge.value,M.end.value)??0),Fp=h(()=>M.squares.value.split(",").filter(Boolean).map(t=>t.split("."))),yo=h(()=>new Map(Fp.value.flatMap(([t="",e=""])=>{let n=ae(ge.value,t);return n===void 0?[]:[[n,e]]}))),un=t=>yo.value.get(t)===ja,Cn=t=>Number(yo.value.get(t)??1),Fs=h(()=>[...yo.value.keys()].filter(un)),Ha=h(()=>{let t=M.faces.value.split(",").map(Number);return Object.fromEntries(Bt.map((e,n)=>[e,y(t,n)]))}),Ie=new mo(h(()=>{let t=new Set(Fs.value);return{size:ge.value,rule:(e,n)=>!t.has(n),first:{square:yr.value,die:Ha.value}}}),M),Ls=t=>BigInt(Cn(t.square)*t.die[M.pay.value]),zn=h(()=>Ie.stops.value.slice(0,M.step.value+1).reduce((t,e)=>t+Ls(e),0n)),Rn=h(()=>`${M.start.value} ${M.end.value} ${M.faces.value.replaceAll(","," ")}`),Va=h(()=>`${M.width.value}x${M.height.value}`);function Lp(t){let e=[...t].filter(([,n])=>n!==Ps).sort(([n],[o])=>n-o);M.squares.value=e.map(([n,o])=>`${kt(ge.value,n)}.${o}`).join(",")}function Dp(){let t=["start","end"].filter(o=>ae(ge.value,M[o].value)===void 0);for(let o of t)M[o].value=o==="start"?"a1":kt(ge.value,ge.value.width-1);let e=[...yo.value].filter(([o,r])=>r!==ja||o!==yr.value&&o!==Ht.value),n=e.length===Fp.value.length;return Lp(e),n?t:[...t,"squares"]}function Tn(t){let e=()=>[Rn.value,Va.value,M.squares.value].join(" "),n=e();x(()=>{t(),Dp(),e()!==n&&Ie.take("")})}var Ga=(t,e)=>Tn(()=>M[t].value=kt(ge.value,e)),qp=(t,e)=>Tn(()=>M.faces.value=Bt.map(n=>n===t?e:Ha.value[n]).join(","));function Ds(t){let[e="",n="",...o]=t.split(" ");Tn(()=>{[M.start.value,M.end.value,M.faces.value]=[e,n,o.join(",")]})}function qs(t){let e=M.tool.value,n=e==="wall"?ja:String(M.brush.value),o=yo.value.get(t)===n?Ps:n;return r=>{e==="start"||e==="end"?un(r)||Ga(e,r):o===ja&&(r===yr.value||r===Ht.value)?Wa.say(()=>l("roll-ends-stay-free")):(o!==Ps||un(r)===(e==="wall"))&&Tn(()=>Lp(new Map(yo.value).set(r,o)))}}function Ip(t){let e=M.tool.value;e==="start"||e==="end"?Ga(e,t):qs(t)(t)}var Bp=h(()=>{let t=M.pay.value;return M.squares.value===""?{pay:t,board:Va.value}:{pay:t,map:io(ge.value,e=>`${un(e)?"#":Cn(e)},`,"")}}),Np=()=>({...Bp.value,problem:Rn.value}),Pn=new z("roll/solve",()=>({...Np(),heat:!0,count_paths:!0}),{when:()=>br.shown.value}),Up=new z("page/roll.svg",()=>({...Np(),heat:M.heat.value})),Is=new z("roll/new",()=>({...Bp.value,min_rolls:M.width.value+M.height.value,time:1}),{about:()=>Rn.value});function jp(){let{reason:t,cost:e}=Pn.reply.value??{};if(t!==void 0)return{tone:"bad",text:t};if(M.tool.value!=="roll"||Ie.here.value.square!==Ht.value||e===void 0)return;let[n,o]=[Me(zn.value),zn.value-BigInt(e)];return o===0n?{tone:"good",text:l("roll-arrived-best",{paid:n})}:{tone:"bad",text:l("roll-arrived-over",{paid:n,over:Me(o)})}}async function Wp(){let t=(await Pn.answer())?.path?.flatMap(e=>ae(ge.value,e)??[]);t&&x(()=>{M.tool.value="roll",Ie.take(Ra(ge.value,t)),Ie.player.play()})}async function Hp(t){let e=Ge.value,n=await hn(Gt("roll/solve",{problem:t,board:Va.value,echo:!0}));if(Ge.value===e){if("failure"in n)return n.failure;Ds(n.reply.problem??Rn.value)}}async function Vp(){let t=await Is.run();t&&Ds(t.problem)}var fh=[[253,243,190],[161,218,180],[65,170,196],[34,94,168],[28,40,110]];function mh(t){let{pen:e,colours:n}=t,{width:o,height:r}=ge.value,a=(M.heat.value?Pn.reply.value?.heat?.flat():void 0)??[],s=a.filter(v=>v!==null),[u,c]=[Math.min(...s),Math.max(...s)],f=a.map(v=>v===null?void 0:(v-u)/Math.max(1,c-u));t.squares(v=>{let m=f[v];return un(v)?n.hole:m===void 0?void 0:Nr(qn(fh,m))}),t.names(ro,v=>String(r-v));for(let v of G(o*r).filter(m=>!un(m))){let[m,C]=[f[v],Cn(v)],B=m===void 0?n.ink:m>.58?"#fff":"#1b1d22";m!==void 0&&t.write(v,String(a[v]),32,B),C!==1&&(m===void 0?t.write(v,`×${C}`,36,B):t.write(v,`×${C}`,21,B,0,31))}t.outline(yr.value,n.accent,5,!0),t.outline(Ht.value,n.signal,7),e.fillStyle=n.signal;let d=a.length===0&&Cn(Ht.value)===1?.8*le:.36*le,g=d<le/2?.24*le:0;Wr(e,t.x(Ht.value)-d/2+g,t.y(Ht.value)-d/2-g,d),t.track(Ie.track.value)}var Ka={walk:Ie,walls:Fs,editing:h(()=>M.tool.value!=="roll"),notice:Wa,paintFloor:mh,paintFace(t,e){let n=String(e),o=Math.min(88,180/n.length);t.font=fe(o,700),ye(t,n,64,64,o),/^[0689]*[69][0689]*$/.test(n)&&t.fillRect(38,68+o*.45,52,7)},roll(t){Ie.roll(t)||Wa.say(()=>l("roll-blocked"))},edit:Ip,drag:qs,verdict:jp,tell(t){let e=Ie.here.value,[n,o]=[Cn(e.square),Me(Ls(e))];return l("roll-told",{number:M.step.value,way:l(`die-way-${$n[t]}`),square:kt(ge.value,e.square),price:n===1?o:`${Me(e.die[M.pay.value])} × ${n} = ${o}`,total:Me(zn.value)})},advice:()=>l(`roll-advice-${M.tool.value}`,{end:M.end.value,pay:M.pay.value,pointer:Kt.value?"finger":"mouse"})};var Gp=Jt(()=>new ho(Ka));function hh(){let t=As.map(e=>[e,l(`roll-tool-${e}`)]);return i(Oa,{game:Ka,children:[i(ee,{label:l("die-tool"),unlabelled:!0,options:t,...L(M.tool)}),M.tool.value==="weight"&&i(De,{label:l("roll-weight"),least:0,most:Os,...L(M.brush)})]})}function gh(t,e){let n=Number(t.length>6?`1${t.slice(-6)}`:t);return l("roll-paths",{count:Me(BigInt(t)),n,rolls:e})}function vh(){let{cost:t,rolls:e,count:n,status:o}=Pn.reply.value??{};return i(me,{title:l("roll-cost"),children:[i("div",{class:"buttons",children:[i(_,{primary:!0,submit:!0,icon:"play",disabled:o==="impossible",onClick:Wp,children:l("roll-watch")}),i(_,{disabled:M.walk.value==="",onClick:()=>Ie.take(""),children:l("die-start-again")})]}),i("div",{class:"score",children:[i(Bn,{label:l("roll-so-far"),children:Me(zn.value)}),i(Bn,{label:l("roll-best"),children:t===void 0?"–":Me(t)}),i(Ta,{die:Ie.here.value.die,marked:M.pay.value})]}),i("p",{class:"note",children:e!==void 0&&n!==void 0?gh(n,e):" "}),i(rt,{label:l("roll-heat"),...L(M.heat)}),M.heat.value&&i("p",{class:"note",children:l("roll-heat-note")}),i(V,{job:Pn,retry:!0})]})}function bh(){return i(me,{title:l("roll-problem"),children:[i("div",{class:"row",children:["start","end"].map(t=>i(ur,{label:l(`roll-tool-${t}`),board:()=>ge.value,value:M[t].value,onChange:e=>{Ga(t,e)}},t))}),i("div",{class:"row six",children:Bt.map(t=>i(De,{label:l(`die-side-${t}`),least:0,most:Op,value:Ha.value[t],onChange:e=>qp(t,e)},t))}),i("div",{class:"line",children:[i(bn,{label:l("roll-line"),value:Rn.value,accept:Hp}),i(_,{icon:"shuffle",label:l("roll-random-problem"),onClick:Vp,children:l("roll-random")})]}),i(V,{job:Is})]})}function yh(){return i(te,{title:l("roll-rules"),children:[i("div",{class:"row",children:["width","height"].map(t=>i(De,{label:l(t==="width"?"die-columns":"die-rows"),least:1,most:oe,value:M[t].value,onChange:e=>Tn(()=>M[t].value=e)},t))}),i(ee,{label:l("roll-pay"),options:["bottom","top"].map(t=>[t,l(`roll-pay-${t}`)]),...L(M.pay)}),i(_,{disabled:M.squares.value==="",onClick:()=>Tn(()=>M.squares.value=""),children:l("roll-clear")})]})}function wh(){return i(At,{label:l("die-stage"),stage:i(Pa,{game:Ka,table:Gp()}),tools:i(hh,{}),children:[i(vh,{}),i(bh,{}),i(yh,{}),i(Ot,{sheets:[{caption:l("roll-sheet"),name:"roll",job:Up}],surface:Gp()}),i(Aa,{})]})}var Kp={name:"roll",history:br,View:wh};var wo=1;function Ja({name:t,history:e},n=e.query){return`#v${wo}/${t}${n&&"?"}${n}`}function Jp(t,e,n){let[o,r]=[-1/0,!1];return()=>{if(r)return;let a=performance.now();o=Math.max(o,a-e*n)+n,r=!0;let s=()=>{r=!1,t()};o<=a?queueMicrotask(s):setTimeout(s,o-a)}}var Ya=class{constructor(e){this.pages=e;this.page=S(e.find(({name:r})=>r===dt("puzzle"))??e[0]),this.follow(location.hash);let n=Jp(()=>this.publish(),20,400),o=Jp(()=>this.save(),5,1e3);addEventListener("hashchange",r=>{this.follow(new URL(r.newURL).hash),n()}),O(()=>{en(this.page.value.history.state),n(),o()}),addEventListener("pagehide",()=>this.save()),document.addEventListener("visibilitychange",()=>this.save())}pages;page;complaint=S();opened=new Map;link(){return new URL(Ja(this.page.value),location.href).href}show(e){this.publish(),this.open(e),history.pushState(null,"",this.link())}publish(){let e=Ja(this.page.value);e!==location.hash&&history.replaceState(null,"",e),this.opened.set(this.page.value,e)}save(){let e=this.page.value,n={...e.history.store(),address:this.opened.get(e)},o=`v${wo}/${e.name}`;ft(o,JSON.stringify(n))||ft(o,JSON.stringify({...n,past:[],future:[]})),ft("puzzle",e.name)}recall(e){try{let n=JSON.parse(dt(`v${wo}/${e.name}`)??"{}");return e.history.load({past:[],present:"",future:[],...n}),n.address}catch{e.history.load(void 0);return}}open(e,n){let o=this.opened.size===0;o||this.save(),x(()=>{this.opened.has(e)||this.opened.set(e,this.recall(e));for(let s of this.pages)s.history.shown.value=s===e;this.page.value=e;let r=o&&n?.address===this.opened.get(e),a=n&&!r?e.history.open(n.query):[];this.complaint.value=a.length>0?()=>l("link-unread",{parts:a.join(", ")}):void 0})}follow(e){let[,n,o,r=""]=/^#v(\d+)\/([^?]*)(?:\?(.*))?$/s.exec(e)??[],a=this.pages.find(s=>s.name===o);if(a&&Number(n)===wo){this.open(a,{address:e,query:r});return}this.open(this.page.value),Number(n)>wo?this.complaint.value=()=>l("link-newer",{version:String(n),known:wo}):e.length>1&&(this.complaint.value=()=>l("link-foreign"))}};function kh({router:t}){let e=nt();async function n(){let o=t.link();try{await navigator.clipboard.writeText(o),e.value=o,setTimeout(()=>e.value=void 0,2e3)}catch{t.complaint.value=()=>l("no-clipboard")}}return i(_,{icon:e.value?"good":"link",label:l("copy-link"),onClick:n,children:l(e.value?"copied":"copy-link")})}function Yp({router:t}){let e=l(Dn.value?"light-theme":"dark-theme");return i(P,{children:[i(kh,{router:t}),i("select",{"aria-label":l("language"),value:ot.value,onChange:n=>Fl(n.currentTarget.value),children:Ll.map(([n,o])=>i("option",{value:n,lang:n,children:o},n))}),i(_,{icon:Dn.value?"sun":"moon",label:e,onClick:Ul,children:Ne.value?e:void 0})]})}function Zp({pages:t,router:e}){let n=e.page.value,{history:o}=n;return gt(r=>{if(qo(r)==="Ctrl+KeyZ")o.undo();else if(["Ctrl+KeyY","Ctrl+Shift+KeyZ"].includes(qo(r)))o.redo();else return!1;return!0}),i("header",{children:[i("span",{class:"brand",children:[i("img",{src:"icon.svg",alt:"",width:28,height:28}),i("span",{children:"gambol"})]}),i("nav",{"aria-label":l("puzzles"),children:t.map(r=>i("a",{href:Ja(r,""),"aria-current":r===n?"page":void 0,onClick:a=>{a.ctrlKey||a.metaKey||a.shiftKey||(a.preventDefault(),r!==n&&e.show(r))},children:[i(Ee,{name:r.name}),l(`tab-${r.name}`)]},r.name))}),i("div",{class:"buttons",children:[i(_,{icon:"undo",label:l("undo"),disabled:!o.canUndo.value,onClick:()=>o.undo()}),i(_,{icon:"redo",label:l("redo"),disabled:!o.canRedo.value,onClick:()=>o.redo()}),Ne.value?i(P,{children:[i(_,{icon:Vn.value?"lower":"raise",label:l(Vn.value?"unfold":"fold"),onClick:()=>Vn.value=!Vn.value}),i("button",{type:"button",class:"button bare","aria-label":l("menu"),popovertarget:"menu",children:i(Ee,{name:"menu"})}),i("div",{id:"menu",popover:"auto",children:i(Yp,{router:e})})]}):i(Yp,{router:e})]})]})}var Xp=[Xu,sp,Kp,Pp],ko=new Ya(Xp);O(()=>{Uo.value>0&&(ko.complaint.value=void 0)});O(()=>{document.title=`${l(`title-${ko.page.value.name}`)} · gambol`});O(()=>{document.body.toggleAttribute("data-waiting",Fo.value>0)});function _h(){let[t,e]=[ko.page.value,ko.complaint.value];return i(P,{children:[i(Zp,{pages:Xp,router:ko}),e&&i("div",{class:"complaint status bad",role:"alert",children:[i(Ee,{name:"bad"}),i("span",{children:e()}),i(_,{icon:"close",label:l("dismiss"),onClick:()=>ko.complaint.value=void 0})]}),i("main",{class:t.name,children:[i("h1",{class:"unseen",children:l(`title-${t.name}`)}),i(t.View,{})]})]})}Zs(i(_h,{}),document.body);
